import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as L,c as Q,d as V}from"./chunk-PW6CLP6S.js";import{b as et}from"./chunk-AM6L7WB5.js";import{c as tt}from"./chunk-TYYRUNV3.js";import{c as Z}from"./chunk-VYWJXDA6.js";
import{a as X}from"./chunk-2L2F7ZC3.js";import"./chunk-XKM3TOK7.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import"./chunk-DRYOUSAY.js";import{a as O}from"./chunk-7VZZ72RE.js";
import{$ as P,A as ut,E as y,T as W,ea as H,fa as v,ga as _,ia as j,kb as z,na as G,oa as N,q as Y,r as B}from"./chunk-OXOCJBXS.js";import{b as J,u as K,v as U}from"./chunk-BPLHFFTG.js";import{
b as F,c as d,f as E,g as T,i as b,j as A,n as R,u as C,v as q,w as D}from"./chunk-OYNEQ4PP.js";import{e as dt}from"./chunk-5ZLWICUL.js";import{chmodSync as Ft,lstatSync as lt,readFileSync as Ot,realpathSync as vt,renameSync as Lt,rmSync as xt,writeFileSync as Mt}from"node:fs";import{relative as Et,sep as mt}from"node:path";import{isDeepStrictEqual as wt}from"node:util";var f=dt(ut(),1);var rt=(t,e)=>t.items.find(n=>y(String(n.key.value))===y(e));function gt(t,e){let n=e.reduce((r,o)=>(0,f.isSeq)(r)?r.items[Number(o)]:(0,f.isMap)(r)?rt(r,`${o}`)?.value:void 0,(0,f.parseDocument)(t,{uniqueKeys:!1}).
contents);return(0,f.isMap)(n)?{text:t,map:n}:void 0}var h=t=>(0,f.isNode)(t)?t.range?.[0]??0:0;function w(t){return(0,f.isMap)(t)&&!t.flow?w(t.items.at(-1)?.value):(0,f.isSeq)(t)&&!t.flow?w(t.items.at(
-1)):(0,f.isNode)(t)?t.range?.[1]??0:0}var x=(t,e,n,r)=>t.slice(0,e)+r+t.slice(n),ot=t=>/\r?\n/.exec(t)?.[0]??`
`,nt=(t,e)=>t.slice(t.lastIndexOf(`
`,e-1)+1,e);function I({text:t,map:e},n,r,o){let s=nt(t,h(n.key)),a=!e.flow||s.trim()==="",c=s.replace(/\S/g," "),i=ot(t)+c,m=/["']:\S/.test(t.slice(h(n.key),h(n.value)+1))?"":" ",p=u=>e.flow&&n.key.type!==
"PLAIN"?JSON.stringify(u):u,l=Object.entries(o).map(([u,S])=>`${p(u)}:${m}${JSON.stringify(S)}`),g=/^\s*/.exec(nt(t,h(e)))?.[0]??"",$=e.flow&&c.slice(g.length)||"  ",k=e.flow?a?`${m}{${l.map(u=>i+$+u).
join(",")}${i}}`:`${m}{${m}${l.join(`,${m}`)}${m}}`:l.map(u=>i+$+u).join("");return{entry:`${p(r)}:${k}`,gap:`${e.flow?",":""}${a?i:m}`}}function ht(t,e,n,r){let{text:o,map:s}=t,{entry:a,gap:c}=I(t,e,
n,r),i=w(e.value),m=o[i-1]===`
`?i-ot(o).length:i+o.slice(i).search(/\r?\n|$/),p=s.flow?i:m;return x(o,p,p,c+a)}function yt(t,e,n,r){let o=(0,f.isMap)(e.value)?e.value.items:[],s=c=>String(c.key.value);return o.length===Object.keys(
r).length&&o.every(c=>(0,f.isScalar)(c.value)&&s(c)in r)?o.reduceRight((c,i)=>x(c,h(i.value),w(i.value),JSON.stringify(r[s(i)])),t.text):x(t.text,h(e.key),w(e.value),I(t,e,n,r).entry)}function it(t,e,n,r,o){
let s=gt(t,e),a=s?.map.items.at(-1);if(!s||!a)return;let c=rt(s.map,n);if(!c)return ht(s,a,n,r);if(o===void 0)return yt(s,c,n,r);let{entry:i,gap:m}=I(s,c,n,r),p=c.key.type==="PLAIN"?o:JSON.stringify(o);
return x(t,h(c.key),w(c.key),i+m+p)}var at=({collaborations:t,looseHelpers:e})=>[...G(t,"helpers"),...e];function St(t,e){let{records:n,problems:r}=j(t,e),o=r.find(({minor:s})=>!s);if(o)throw new d(F(o),o.fix);return N(n)}function bt(t,e,n){
if(n===void 0){if(e.collaborations.length>0)return e.collaborations;throw new d(`${t} holds no collaboration record, and nothing else can have its stamp renewed.`,"For a helper's row add `--helper ROL\
E`. Renew evidence with `doneness run`, and a handoff with `doneness handoff --restamp`.")}let r=at(e),o=r.filter(({data:a})=>y(a.role)===y(n));if(o.length===0)throw new d(`${t} has no helper with the\
 role ${b(n)}.`,R(n,J(r.map(({data:a})=>a.role))));let s=o.filter(({data:a})=>a.stamp===void 0);if(s.length>0)return s;throw new d(`The helper ${b(n)} has its stamp, and a review cannot be renewed.`,"\
Have the review done again, write its row anew without a stamp, and stamp that.")}function $t(t,e,n){if(!v(t))return H(t)?[n-1,n]:[0,1/0];let r=W(e).findLast(o=>o.line<n);return!r||_(r)?[n-1,n]:[r.line,
r.line+r.text.replace(/\n$/,"").split(`
`).length]}function kt(t,e,{data:n,record:r,path:o},s){let a=e.split(/(?<=\n)/),[c,i]=$t(t,e,r.place().line??1),m=a.slice(c,i).join(""),p="firstStamp"in n?void 0:"firstStamp",l=it(m,o,"stamp",{...s},p)??
m;return[...a.slice(0,c),l,...a.slice(i)].join("")}var st=t=>JSON.stringify(t,(e,n)=>e==="stamp"||e==="firstStamp"?void 0:n);function ct(t,e,n,r){let o=l=>r===void 0?l.collaborations:at(l),s=St(t,e),a=bt(
t,s,r),c=a.toSorted((l,g)=>(g.record.place().line??0)-(l.record.place().line??0)).reduce((l,g)=>kt(t,l,g,n),e),i=N(j(t,c).records);if(o(i).filter(({data:l})=>wt(l.stamp,n)).length!==a.length||st(i)!==
st(s))throw new d(`${t} cannot be stamped without changing something else in it, so it was left as it is.`,"Write the record out in full, without YAML anchors, aliases or misspelt keys.");let p=r===void 0?
i.collaborations[0]?.data.firstStamp:void 0;return{text:c,count:a.length,first:p}}var Pt={settings:{version:1},claims:[],recordFolders:[`${P}/`]};function jt(t){let{contract:e,whose:n,findings:r}=z(t),[o]=r;if(!e&&n!=="absent"&&o)throw new d(F(o),o.fix);return e??Pt}var Nt=({checkout:t,
task:e},n)=>tt(t,r=>X(r,o=>{let s={task:e,ask:o,contract:jt({task:e,ask:o})},a=B(s),c=o.get("difference",{from:e.head,to:e.content,scope:Y(s)})??[];return{digest:K(a.filter(({path:i})=>i!==n)),uncommitted:c.
map(({path:i})=>i).filter(i=>i!==n),isTaskFile:a.some(({path:i})=>i===n)}}));function It(t){let e=Z(t,U.recordBytes);if("refused"in e)throw new d(`${t}: ${e.refused.message}`,e.refused.fix);if(lt(t).isSymbolicLink())
throw new d(`${t} is a link, and records are never written through one.`,"Name the file itself.");return{mark:Ot(t,"utf8").startsWith("\uFEFF")?"\uFEFF":"",text:e.text}}function Tt(t,e){let n=`${t}.${process.
pid}.tmp`;try{Mt(n,e,{flag:"wx"}),Ft(n,lt(t).mode),Lt(n,t)}catch(r){xt(n,{force:!0});let{code:o}=r;throw new d(`${t} cannot be written (${o}).`,"Make its folder one that you may write to.")}}async function le(t,e){
let n=t.replaceAll(mt,"/"),{mark:r,text:o}=It(t),s=await et(e),{head:a,now:c,attempt:i,role:m}=s.task,p=Et(s.checkout.root,vt(t)).replaceAll(mt,"/"),{digest:l,uncommitted:g,isTaskFile:$}=await Nt(s,p),
k={sha:a,at:q(c),digest:l,...i&&{attempt:i},...m&&{role:m}},{text:u,count:S,first:M}=ct(n,o,k,e.helper);if(Tt(t,r+u),$){let pt=v(n)?"Copy it to the description, and do not commit it.":`Move it under ${P}\
/, or list its folder under \`records\` in the contract.`;V(O(`note: ${n} lies among the task's files, where the gate reads no records. ${pt}`))}if(e.format==="json")return Q({version:1,file:n,stamped:S,
stamp:k,firstStamp:M,uncommitted:g});let ft=e.helper===void 0?E(S,"collaboration record"):`${E(S,"row")} of ${b(e.helper)}`;L(O(`Stamped ${ft} in ${n} at ${T(a)}.`)),M&&L(`  Reviewers still see the fi\
rst stamp, of ${D(C(M.at))}.`),g.length>0&&L(O(`  It covers uncommitted work, and holds on GitHub once all of that is committed: ${A(g,{most:50})}.`))}export{le as stampFile};

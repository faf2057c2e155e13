import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as L,b as R}from"./chunk-AYS55E7E.js";import{a as ee,i as oe,k as ie,n as de}from"./chunk-ED4LYBRZ.js";import{d as Z}from"./chunk-JKVALQVJ.js";import"./chunk-A6NVDALT.js";
import{a as W,b as E,c as S}from"./chunk-PW6CLP6S.js";import{d as P}from"./chunk-U7R66ILY.js";import{a as T}from"./chunk-5TIS6T7Z.js";import{b as ae,c as k}from"./chunk-PN2KIAX4.js";
import"./chunk-S42IV6V5.js";import{i as te,j as ne,k as re,l as se}from"./chunk-WCGJ3TK7.js";import{c as me}from"./chunk-TYYRUNV3.js";import{a as le}from"./chunk-VYWJXDA6.js";import{
a as C}from"./chunk-2L2F7ZC3.js";import"./chunk-XKM3TOK7.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import{a as ue}from"./chunk-7QBAGV5R.js";import{b as Y}from"./chunk-DRYOUSAY.js";
import{a as w,y as X,z as M}from"./chunk-7VZZ72RE.js";import{Ga as J,Ha as _,Ia as z,bb as H,fb as K,g as U,ib as Q,n as B}from"./chunk-OXOCJBXS.js";import{A as $,B as F}from"./chunk-BPLHFFTG.js";
import{b as D,c as A,f as v,h as j,i as f,j as q,l as I}from"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";async function G({source:t},r,i=1/0){let[o,n]=await Promise.all([t.checks({commit:r}),t.statuses({commit:r})]),e=oe(o.filter(({startedAt:s})=>s<=i),void 0);if(e){let s=(e.completedAt??0)>i;return{done:M(
e.title)&&!s,title:s?`${F} had not finished`:e.title}}let a=ie(n.filter(({at:s})=>s<=i));return a&&{done:M(a.description),title:a.description}}async function ce(t,r){let{number:i,url:o,title:n,head:e,
merge:a}=r,[s,u]=await Promise.all([P(t,r),G(t,e,a.at)]),d=s.memory?.issue===void 0?void 0:await ee(t.api,s.memory.issue),m=d&&Z(d.body,i),l=d&&m?.state==="whole"?{issue:d.number,snapshot:m.data}:void 0;
return{number:i,url:o,title:n,shown:u,verdict:s,tracking:l}}var V=(t,r,i="does not exist")=>r===void 0?{seen:"unobserved",why:`${t} cannot be looked up`}:{seen:r?"yes":"no",why:`${t} ${r?"exists":i}`};
function we({check:t,workflow:r,deployment:i},{ask:o,tip:n,commits:e,environments:a}){let s=c=>B(c,()=>{}),u=typeof t=="string"?{name:t}:t,d=[typeof r=="string"?r:r?.file,u?.workflow].filter(c=>c!==void 0),
m=typeof i=="string"?i:i?.environment,l=c=>o.get("files",{commit:n,scope:{include:[".github/workflows/*"]}}).some(({path:p})=>J(c,p)),y=c=>{let p=o.each(e,g=>_(o,g));return p.some(g=>z(o,g,c).length>0)?
!0:p.some(({checks:g,statuses:x})=>g.length+x.length>0)?!1:void 0},b=c=>a?.some(p=>I(p,c))||o.get("deployments",{environment:c}).length>0||a&&!1;return[...d.map(c=>V(`the workflow ${f(c)}`,s(()=>l(c)))),
...u?[V(`the check ${f(u.name)}`,s(()=>y(u)),"has run on no recent commit")]:[],...m?[V(`the environment ${f(m)}`,s(()=>b(m)))]:[]]}async function pe({api:t,source:r},i,o,n,e){let[a,s]=await Promise.all(
[ne(t,i),n.some(d=>d.deployment)?re(t):[]]),u=await C(r,d=>d.each(n,m=>[m.id,we(m,{ask:d,tip:o,commits:e,environments:s})]));return{branch:i,required:a,named:Object.fromEntries(u)}}var O=["present","wired","exercised","outcome-supported"],N=t=>q(t.map(({number:r})=>`#${r}`),{most:3});function ve({branch:t,required:r},i,o){let n=i.filter(({shown:a})=>a).length,e=r?`${f(t)} requir\
es it`:`${f(t)} does not require a check named \`doneness\``;return{runs:n>0||o?{seen:"yes",why:n>0?`it reported on ${n} of ${v(i.length,"merged pull request")}`:"it reports on an open pull request"}:
{seen:"unobserved",why:"no pull request bears its result: it has not run, runs only as a job, or its results have expired"},required:r===void 0?{seen:"unobserved",why:"the token cannot see all of the \
branch's rules"}:{seen:r?"yes":"no",why:e}}}function $e(t,r){let o=[t.runs,t.required,...r].find(({seen:e})=>e==="no")??[t.runs,...r].find(({seen:e})=>e==="unobserved"),n=t.required.seen==="unobserved"?
"; whether it is required is unobserved":" and is required";return o??{seen:"yes",why:[`the gate runs${n}`,...r.map(({why:e})=>e)].join("; ")}}function Oe(t,{shown:r,verdict:i,tracking:o}){if(U(t)==="\
post-merge")return o?.snapshot.settled[t.id]?.state==="met";let n=i.claims.find(({id:e,source:a})=>e===t.id&&a==="contract");return r!==void 0&&(n?.state==="met"||n?.state==="failed")}function xe({tracking:t}){
let{claims:r=[],settled:i={},ending:o}=t?.snapshot??{},n=r.filter(({id:e})=>i[e]?.state==="met");return o?.outcome==="completed"&&n.length>0&&r.every(e=>e.required===!1||n.includes(e))}function Ae(t,r,i,o){
let n=o.filter(l=>Oe(t,l)),e=n.filter(xe),a=o.filter(({shown:l,verdict:y})=>!l||y.findings.some(({severity:b})=>b==="blocked")),s=l=>a.length>0||o.length===0?{seen:"unobserved",why:o.length===0?"nothi\
ng has been merged yet":`${l}, and ${N(a)} cannot be seen into`}:{seen:"no",why:l},u={present:{seen:"yes",why:`it is in the contract on ${f(i.branch)}`},wired:$e(r,i.named[t.id]??[]),exercised:n.length>
0?{seen:"yes",why:`judged with evidence on ${N(n)}`}:s("no merged pull request had evidence for it"),"outcome-supported":e.length>0?{seen:"yes",why:`the post-merge claims of ${N(e)} were met`}:s("no s\
uch pull request had its post-merge claims met")},d=O.findIndex(l=>u[l].seen==="no"),m=O.slice(0,d===-1?void 0:d).findLast(l=>u[l].seen==="yes")??"present";return{id:t.id,says:t.says,level:m,levels:u}}
function qe({number:t,verdict:r,tracking:i}){let o=new Map(r.findings.flatMap(({rule:n,waived:e})=>e?[[n,`Waived by ${e.by}: ${e.reason}`]]:[]));return[...r.claims.filter(({state:n})=>n==="waived").map(
({id:n,why:e})=>({pull:t,waived:n,why:e})),...[...o].map(([n,e])=>({pull:t,waived:n,why:e})),...Object.entries(i?.snapshot.settled??{}).filter(([,{state:n}])=>n==="waived").map(([n,{why:e}])=>({pull:t,
issue:i?.issue,waived:n,why:e}))]}function fe(t,r,i,o){let n=ve(r,i,o);return{version:1,branch:r.branch,merges:i.length,gate:n,claims:t.map(e=>Ae(e,n,r,i)),waivers:i.flatMap(qe),mergedNotDone:i.flatMap(
({number:e,url:a,title:s,shown:u})=>u&&!u.done?{pull:e,url:a,title:s,shown:u.title}:[]),unobserved:i.filter(({shown:e})=>!e).map(({number:e})=>e)}}function Ce({level:t,levels:r}){let o=O.slice(O.indexOf(t)+1).find(n=>r[n].seen!=="yes");return o?`${r[o].seen==="no"?`not ${o}`:`${o} is unobserved`}: ${r[o].why}`:r[t].why}function ge({branch:t,merges:r,
gate:i,claims:o,waivers:n,mergedNotDone:e,unobserved:a},s){let u=(d,m)=>[s("bold",`${d}: ${m.length||"none"}`),...m.map(l=>`  ${w(l)}`)].join(`
`);return[[s("bold",w(`The contract on ${t}, against the last ${v(r,"merged pull request")}`)),w(`The gate runs: ${i.runs.seen} (${i.runs.why})`),w(`It is required: ${i.required.seen} (${i.required.why}\
)`)].join(`
`),L(["Claim","Level","Why"],o.map(d=>[d.id,{text:d.level,tone:d.level==="present"?"yellow":"green"},Ce(d)]),s),u("Waivers",n.map(({pull:d,waived:m,why:l})=>`#${d} ${m}. ${l}`)),u("Merged while not do\
ne",e.map(({pull:d,title:m,shown:l})=>`#${d} ${j(m,60)} (${l})`)),...a.length>0?[`Unobserved, as they bear no result of the gate's: ${q(a.map(d=>`#${d}`),{most:10})}`]:[]].join(`

`)}function he(t,r){let i=t.map(({title:n,verdict:e})=>[`#${e.pull?.number}`,j(n,40),{text:X({...e,mode:"enforce"}),tone:Y[e.verdict]}]),o=H.toReversed().map(n=>`${t.filter(({verdict:e})=>e.verdict===
n).length} ${n}`);return[L(["PR","Title","This contract would have said"],i,r),`Of ${v(t.length,"merged pull request")}: ${o.join(", ")}. Checks that have expired read as never started.`].join(`

`)}var Pe=5;async function ye(t,r,i){let{contract:o,problems:n}=await C(t,a=>Q(a,r));if(o)return o;let[e]=n;throw e?new A(D(e),e.fix):new A(`There is no ${K} ${i}.`,"`doneness init` writes a first versio\
n, which `doneness audit --replay 20` can try out.")}function be({api:t}){if(t.setback)throw new A(t.setback.message,"Try again later, or with fewer pull requests.")}async function yt({base:t,last:r,format:i,
...o}){let n=await T(o),{api:e,source:a}=n,s=t?.replace(/^origin\//,"")??await te(e),u=await se(e,s),{claims:d}=await ye(a,u,`on ${s}`),[m,l]=await Promise.all([k(e,{count:r}),ae(e)]),y=m.filter(de),b=await R(
"Reading merged pull requests",y,h=>ce(n,h)),c=l.slice(-Pe).map(({head:h})=>h),p=await Promise.all(c.map(h=>G(n,h))),g=await pe(n,s,u,d,[u,...c,...y.map(({head:h})=>h)]);be(n);let x=fe(d,g,b,p.some(Boolean));
i==="json"?S(x):E(ge(x,W(process.stdout)))}function je(t,r){let i=new Set;return{...t,file:o=>(o.commit===$?r:t).file(o),blob:o=>(i.has(o.id)?r:t).blob(o),async files(o){if(o.commit!==$)return t.files(
o);let n=await r.files(o);for(let{id:e}of n)i.add(e);return n}}}async function bt(t,{format:r,...i}){let o=await me(await le(process.cwd()),async n=>{await ye(n,$,"in the working tree");let e=await T(
i),a={...e,source:je(e.source,n)},s=await R("Replaying",await k(a.api,{count:t}),async u=>({title:u.title,verdict:await P(a,u,{contractAt:$})}));return be(a),s});r==="json"?S({version:1,verdicts:o.map(
({verdict:n})=>ue(n))}):E(he(o,W(process.stdout)))}export{yt as auditRepository,bt as replay};

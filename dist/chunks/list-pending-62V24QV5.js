import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as E}from"./chunk-ARD3XL7V.js";import{a as T,c as a}from"./chunk-KSRTOAJO.js";import{b as I}from"./chunk-H27GZTKV.js";import"./chunk-YCWJV76Y.js";import{a as u}from"./chunk-7I6QALLR.js";
import{a as O,b as P}from"./chunk-AYS55E7E.js";import{b as v}from"./chunk-ED4LYBRZ.js";import"./chunk-JKVALQVJ.js";import"./chunk-A6NVDALT.js";import{a as h,b as m,c as x,d as y}from"./chunk-PW6CLP6S.js";
import"./chunk-U7R66ILY.js";import{a as k}from"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";import"./chunk-2L2F7ZC3.js";
import"./chunk-XKM3TOK7.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import{b as $}from"./chunk-DRYOUSAY.js";import{a as d}from"./chunk-7VZZ72RE.js";import{
j as w}from"./chunk-OXOCJBXS.js";import"./chunk-BPLHFFTG.js";import{c as l,f as s,h as c,l as g,v as b}from"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";async function _({owner:p,overdue:S,format:j,...C}){let i=await k(C),D=await I(i,await v(i.api)),N=[...new Map(D.sort((o,e)=>e.number-o.number).map(o=>[o.pull,o])).values()],t=[],n=(await P("Reading t\
racking issues",N,async o=>{try{let{followUp:e}=await E(i,o);return e.ending?[]:e.claims.filter(T).map(r=>({issue:o,claim:r}))}catch(e){if(!(e instanceof l))throw e;return t.push({issue:o.number,message:e.
message,fix:e.fix}),[]}})).flat().filter(({claim:o})=>(p===void 0||g(o.owner,w(p)))&&(!S||o.overdue)).sort((o,e)=>(o.claim.due??1/0)-(e.claim.due??1/0)||o.issue.number-e.issue.number);if(t.length>0&&(process.
exitCode=u.blocked),j==="json"){let o=n.map(({issue:e,claim:{due:r,confirmable:B,...U}})=>({issue:e.number,url:e.url,pull:e.pull,...U,due:r===void 0?null:b(r)}));return x({version:1,claims:o,unreadable:t})}
let f=n.map(({issue:o,claim:e})=>[`#${o.number}`,`#${o.pull}`,e.id,{text:e.state,tone:$[e.state]},e.owner,e.overdue?{text:`${a(e)} overdue`,tone:"red"}:a(e),c(e.says,60)]);f.length>0&&m(`${O(["Issue",
"PR","Claim","State","Owner","Due","Says"],f,h(process.stdout))}
`);let R=n.filter(({claim:o})=>o.overdue).length;m(`${s(n.length,"claim")} open, ${R} overdue${t.length>0?`; ${s(t.length,"issue")} could not be read`:""}.`);for(let{issue:o,message:e,fix:r}of t)y(d(`\
#${o}: ${e} ${r}`))}export{_ as listPending};

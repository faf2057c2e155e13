import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as j,b as C}from"./chunk-CIG2JRWI.js";import{a as y}from"./chunk-7I6QALLR.js";import{a as g}from"./chunk-6ZQIWW5S.js";import{A as F,f as T,i as R,l as U,w as d,x as E,y as c}from"./chunk-TCJYH55G.js";
import"./chunk-S42IV6V5.js";import"./chunk-44EVRRQJ.js";import"./chunk-SKYDKVQF.js";import"./chunk-U3VH4YWY.js";import"./chunk-MBVXBWC3.js";import{a as I,d as O,e as u,f as P,
g as v}from"./chunk-YDA5UCQF.js";import"./chunk-G7GFXSNC.js";import{a as b}from"./chunk-6ZOTA6TI.js";import{p as k}from"./chunk-OI7D4NNW.js";import{c as p,f,h,l as $,v as x}from"./chunk-OYNEQ4PP.js";
import"./chunk-5ZLWICUL.js";async function S(i,t){let s=await R(i.api,t.pull),m=U(s)?await F(i,s,t.number):void 0;if(m)return m;throw new p(`Issue ${t.number} is for pull request ${t.pull}, which was not merged.`,"Restore its bo\
dy from its edit history.")}async function ue({owner:i,overdue:t,format:s,...m}){let l=await g(m),A=await d(l,await T(l.api)),B=[...new Map(A.sort((o,e)=>e.number-o.number).map(o=>[o.pull,o])).values()],r=[],a=(await C("Reading \
tracking issues",B,async o=>{try{let{followUp:e}=await S(l,o);return e.ending?[]:e.claims.filter(E).map(n=>({issue:o,claim:n}))}catch(e){if(!(e instanceof p))throw e;return r.push({issue:o.number,message:e.
message,fix:e.fix}),[]}})).flat().filter(({claim:o})=>(i===void 0||$(o.owner,k(i)))&&(!t||o.overdue)).sort((o,e)=>(o.claim.due??1/0)-(e.claim.due??1/0)||o.issue.number-e.issue.number);if(r.length>0&&(process.
exitCode=y.blocked),s==="json"){let o=a.map(({issue:e,claim:{due:n,confirmable:N,...G}})=>({issue:e.number,url:e.url,pull:e.pull,...G,due:n===void 0?null:x(n)}));return P({version:1,claims:o,unreadable:r})}
let w=a.map(({issue:o,claim:e})=>[`#${o.number}`,`#${o.pull}`,e.id,{text:e.state,tone:I[e.state]},e.owner,e.overdue?{text:`${c(e)} overdue`,tone:"red"}:c(e),h(e.says,60)]);w.length>0&&u(`${j(["Issue",
"PR","Claim","State","Owner","Due","Says"],w,O(process.stdout))}
`);let D=a.filter(({claim:o})=>o.overdue).length;u(`${f(a.length,"claim")} open, ${D} overdue${r.length>0?`; ${f(r.length,"issue")} could not be read`:""}.`);for(let{issue:o,message:e,fix:n}of r)v(b(`\
#${o}: ${e} ${n}`))}export{ue as listPending};

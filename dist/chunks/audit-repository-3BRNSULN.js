import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as ae}from"./chunk-7QBAGV5R.js";import{a as R,b as N}from"./chunk-MTHPIDYA.js";import{c as ue}from"./chunk-22Q24RV3.js";import{a as de}from"./chunk-VJ3YTK4C.js";import{
a as V}from"./chunk-GIED5VAW.js";import{b as z,e as K,g as C,h as ee,i as te,k as ie,l as L,m as se}from"./chunk-JMEOQAPZ.js";import"./chunk-S42IV6V5.js";import{a as M}from"./chunk-4NHPKZ3W.js";
import"./chunk-MLFGOAVR.js";import{h as ne,m as E}from"./chunk-EJPWF4PX.js";import"./chunk-AW4SCJP5.js";import{a as H,d as W,e as S,f as G}from"./chunk-LPSTZZ2T.js";import"./chunk-6G4RFP5J.js";
import{a as w,r as F,s as k}from"./chunk-BHOI7BVL.js";import{Cb as re,Fb as oe,J as $,K as j,O as Q,Q as X,R as Y,S as Z,c as U,s as J}from"./chunk-FG34D4EL.js";import{b as B,c as A,e as v,
g as T,h as f,i as q,k as P}from"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";var me=e=>e.get("GET /repos/{owner}/{repo}",{},r=>r.default_branch);async function ce(e,r){let i=await Promise.all([C(e.list("GET /repos/{owner}/{repo}/rules/branches/{branch}",{branch:r},o=>o.flatMap(
t=>t.type==="required_status_checks"?t.parameters?.required_status_checks??[]:[]).map(({context:t})=>t)),void 0),C(e.get("GET /repos/{owner}/{repo}/branches/{branch}",{branch:r},o=>o.protected?o.protection.
required_status_checks?.contexts:[]),void 0)]);return i.some(o=>o?.some(t=>P(t,j)))?!0:i.includes(void 0)?void 0:!1}var le=e=>C(e.list("GET /repos/{owner}/{repo}/environments",{},r=>(r.environments??[]).
map(({name:i})=>i)),void 0);async function D({source:e},r,i=1/0){let[o,t]=await Promise.all([e.checks({commit:r}),e.statuses({commit:r})]),n=ee(o.filter(({startedAt:s})=>s<=i),void 0);if(n){let s=(n.completedAt??0)>i;return{done:k(
n.title)&&!s,title:s?`${j} had not finished`:n.title}}let a=te(t.filter(({at:s})=>s<=i));return a&&{done:k(a.description),title:a.description}}async function pe(e,r){let{number:i,url:o,title:t,head:n,
merge:a}=r,[s,u]=await Promise.all([E(e,r),D(e,n,a.at)]),d=s.memory?.issue===void 0?void 0:await K(e.api,s.memory.issue),c=d&&z(d.body,i),m=d&&c?.state==="whole"?{issue:d.number,snapshot:c.data}:void 0;
return{number:i,url:o,title:t,shown:u,verdict:s,tracking:m}}var _=(e,r,i="does not exist")=>r===void 0?{seen:"unobserved",why:`${e} cannot be looked up`}:{seen:r?"yes":"no",why:`${e} ${r?"exists":i}`};
function ve({check:e,workflow:r,deployment:i},{ask:o,tip:t,commits:n,environments:a}){let s=l=>Q(l,()=>{}),u=typeof e=="string"?{name:e}:e,d=[typeof r=="string"?r:r?.file,u?.workflow].filter(l=>l!==void 0),
c=typeof i=="string"?i:i?.environment,m=l=>o.get("files",{commit:t,scope:{include:[".github/workflows/*"]}}).some(({path:p})=>X(l,p)),y=l=>{let p=o.each(n,h=>Y(o,h));return p.some(h=>Z(o,h,l).length>0)?
!0:p.some(({checks:h,statuses:x})=>h.length+x.length>0)?!1:void 0},b=l=>a?.some(p=>P(p,l))||o.get("deployments",{environment:l}).length>0||a&&!1;return[...d.map(l=>_(`the workflow ${f(l)}`,s(()=>m(l)))),
...u?[_(`the check ${f(u.name)}`,s(()=>y(u)),"has run on no recent commit")]:[],...c?[_(`the environment ${f(c)}`,s(()=>b(c)))]:[]]}async function fe({api:e,source:r},i,o,t,n){let[a,s]=await Promise.all(
[ce(e,i),t.some(d=>d.deployment)?le(e):[]]),u=await M(r,d=>d.each(t,c=>[c.id,ve(c,{ask:d,tip:o,commits:n,environments:s})]));return{branch:i,required:a,named:Object.fromEntries(u)}}var O=["present","wired","exercised","outcome-supported"],I=e=>q(e.map(({number:r})=>`#${r}`),{most:3});function $e({branch:e,required:r},i,o){let t=i.filter(({shown:a})=>a).length,n=r?`${f(e)} requir\
es it`:`${f(e)} does not require a check named \`doneness\``;return{runs:t>0||o?{seen:"yes",why:t>0?`it reported on ${t} of ${v(i.length,"merged pull request")}`:"it reports on an open pull request"}:
{seen:"unobserved",why:"no pull request bears its result: it has not run, runs only as a job, or its results have expired"},required:r===void 0?{seen:"unobserved",why:"the token cannot see all of the \
branch's rules"}:{seen:r?"yes":"no",why:n}}}function Oe(e,r){let o=[e.runs,e.required,...r].find(({seen:n})=>n==="no")??[e.runs,...r].find(({seen:n})=>n==="unobserved"),t=e.required.seen==="unobserved"?
"; whether it is required is unobserved":" and is required";return o??{seen:"yes",why:[`the gate runs${t}`,...r.map(({why:n})=>n)].join("; ")}}function xe(e,{shown:r,verdict:i,tracking:o}){if(J(e)==="\
post-merge")return o?.snapshot.settled[e.id]?.state==="met";let t=i.claims.find(({id:n,source:a})=>n===e.id&&a==="contract");return r!==void 0&&(t?.state==="met"||t?.state==="failed")}function Ae({tracking:e}){
let{claims:r=[],settled:i={},ending:o}=e?.snapshot??{},t=r.filter(({id:n})=>i[n]?.state==="met");return o?.outcome==="completed"&&t.length>0&&r.every(n=>n.required===!1||t.includes(n))}function qe(e,r,i,o){
let t=o.filter(m=>xe(e,m)),n=t.filter(Ae),a=o.filter(({shown:m,verdict:y})=>!m||y.findings.some(({severity:b})=>b==="blocked")),s=m=>a.length>0||o.length===0?{seen:"unobserved",why:o.length===0?"nothi\
ng has been merged yet":`${m}, and ${I(a)} cannot be seen into`}:{seen:"no",why:m},u={present:{seen:"yes",why:`it is in the contract on ${f(i.branch)}`},wired:Oe(r,i.named[e.id]??[]),exercised:t.length>
0?{seen:"yes",why:`judged with evidence on ${I(t)}`}:s("no merged pull request had evidence for it"),"outcome-supported":n.length>0?{seen:"yes",why:`the post-merge claims of ${I(n)} were met`}:s("no s\
uch pull request had its post-merge claims met")},d=O.findIndex(m=>u[m].seen==="no"),c=O.slice(0,d===-1?void 0:d).findLast(m=>u[m].seen==="yes")??"present";return{id:e.id,says:e.says,level:c,levels:u}}
function Pe({number:e,verdict:r,tracking:i}){let o=new Map(r.findings.flatMap(({rule:t,waived:n})=>n?[[t,`Waived by ${n.by}: ${n.reason}`]]:[]));return[...r.claims.filter(({state:t})=>t==="waived").map(
({id:t,why:n})=>({pull:e,waived:t,why:n})),...[...o].map(([t,n])=>({pull:e,waived:t,why:n})),...Object.entries(i?.snapshot.settled??{}).filter(([,{state:t}])=>t==="waived").map(([t,{why:n}])=>({pull:e,
issue:i?.issue,waived:t,why:n}))]}function he(e,r,i,o){let t=$e(r,i,o);return{version:1,branch:r.branch,merges:i.length,gate:t,claims:e.map(n=>qe(n,t,r,i)),waivers:i.flatMap(Pe),mergedNotDone:i.flatMap(
({number:n,url:a,title:s,shown:u})=>u&&!u.done?{pull:n,url:a,title:s,shown:u.title}:[]),unobserved:i.filter(({shown:n})=>!n).map(({number:n})=>n)}}function je({level:e,levels:r}){let o=O.slice(O.indexOf(e)+1).find(t=>r[t].seen!=="yes");return o?`${r[o].seen==="no"?`not ${o}`:`${o} is unobserved`}: ${r[o].why}`:r[e].why}function ge({branch:e,merges:r,
gate:i,claims:o,waivers:t,mergedNotDone:n,unobserved:a},s){let u=(d,c)=>[s("bold",`${d}: ${c.length||"none"}`),...c.map(m=>`  ${w(m)}`)].join(`
`);return[[s("bold",w(`The contract on ${e}, against the last ${v(r,"merged pull request")}`)),w(`The gate runs: ${i.runs.seen} (${i.runs.why})`),w(`It is required: ${i.required.seen} (${i.required.why}\
)`)].join(`
`),R(["Claim","Level","Why"],o.map(d=>[d.id,{text:d.level,tone:d.level==="present"?"yellow":"green"},je(d)]),s),u("Waivers",t.map(({pull:d,waived:c,why:m})=>`#${d} ${c}. ${m}`)),u("Merged while not do\
ne",n.map(({pull:d,title:c,shown:m})=>`#${d} ${T(c,60)} (${m})`)),...a.length>0?[`Unobserved, as they bear no result of the gate's: ${q(a.map(d=>`#${d}`),{most:10})}`]:[]].join(`

`)}function ye(e,r){let i=e.map(({title:t,verdict:n})=>[`#${n.pull?.number}`,T(t,40),{text:F({...n,mode:"enforce"}),tone:H[n.verdict]}]),o=U.toReversed().map(t=>`${e.filter(({verdict:n})=>n.verdict===
t).length} ${t}`);return[R(["PR","Title","This contract would have said"],i,r),`Of ${v(e.length,"merged pull request")}: ${o.join(", ")}. Checks that have expired read as never started.`].join(`

`)}var Ce=5;async function be(e,r,i){let{contract:o,problems:t}=await M(e,a=>oe(a,r));if(o)return o;let[n]=t;throw n?new A(B(n),n.fix):new A(`There is no ${re} ${i}.`,"`doneness init` writes a first vers\
ion, which `doneness audit --replay 20` can try out.")}function we({api:e}){if(e.setback)throw new A(e.setback.message,"Try again later, or with fewer pull requests.")}async function Ot({base:e,last:r,
format:i,...o}){let t=await V(o),{api:n,source:a}=t,s=e?.replace(/^origin\//,"")??await me(n),u=await ne(n,s),{claims:d}=await be(a,u,`on ${s}`),[c,m]=await Promise.all([L(n,{count:r}),ie(n)]),y=c.filter(
se),b=await N("Reading merged pull requests",y,g=>pe(t,g)),l=m.slice(-Ce).map(({head:g})=>g),p=await Promise.all(l.map(g=>D(t,g))),h=await fe(t,s,u,d,[u,...l,...y.map(({head:g})=>g)]);we(t);let x=he(d,
h,b,p.some(Boolean));i==="json"?G(x):S(ge(x,W(process.stdout)))}function Me(e,r){let i=new Set;return{...e,file:o=>(o.commit===$?r:e).file(o),blob:o=>(i.has(o.id)?r:e).blob(o),async files(o){if(o.commit!==
$)return e.files(o);let t=await r.files(o);for(let{id:n}of t)i.add(n);return t}}}async function xt(e,{format:r,...i}){let o=await ue(await de(process.cwd()),async t=>{await be(t,$,"in the working tree");
let n=await V(i),a={...n,source:Me(n.source,t)},s=await N("Replaying",await L(a.api,{count:e}),async u=>({title:u.title,verdict:await E(a,u,{contractAt:$})}));return we(a),s});r==="json"?G({version:1,
verdicts:o.map(({verdict:t})=>ae(t))}):S(ye(o,W(process.stdout)))}export{Ot as auditRepository,xt as replay};

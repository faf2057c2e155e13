import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as h}from"./chunk-7QBAGV5R.js";import{a as S,c as O,d as T}from"./chunk-DRYOUSAY.js";import{a as s,r as g,u as x,y as u}from"./chunk-7VZZ72RE.js";import{Sa as R}from"./chunk-OXOCJBXS.js";
import"./chunk-BPLHFFTG.js";import{g as m,h as a,i as y,j}from"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";var $=12;function v(n,o){let i=o.length>$?[`(${o.length-$} earlier ones are in --format json)`]:[];return o.length===0?[]:[n,...[...i,...o.slice(-$)].map(e=>`  ${s(e)}`)]}function N(n){let{claim:o,signature:i,
hypothesis:e,stamp:t}=n,l=[a(R(n)??"failed",200),i&&`signature ${a(i,40)}`].filter(Boolean);return`${o}: ${l.join(", ")} (${g(t)})${e?`. Hypothesis: ${a(e,400)}`:""}`}function P({history:{since:n},uncommitted:o}){
let i=new Map(n.runs.map(({claim:e,result:t})=>[e,t]));return[...n.commits.map(({sha:e,subject:t})=>`commit ${m(e)} ${a(t,100)}`),...[...i].map(([e,t])=>`the last run of ${y(e)}: ${t}`),...n.stop?[`an\
 agent was let stop, for ${n.stop.reason} (${g(n.stop.stamp)})`]:[],...o.length>0?[`not committed: ${j(o,{most:10})}`]:[]]}function H(n,o=S){let{verdict:i,local:e,live:t,offline:l,history:c,disagreements:p,
next:d,logs:f}=n,b=i.claims.filter(({state:r})=>r!=="not-applicable"),k=t&&`Pull request ${t.verdict.pull?.number} (${t.state}) at ${m(t.verdict.head)}`;return[[...e.goal?[s(`Goal: ${a(e.goal,1e3)}`)]:
[],o("bold",s(`Next: ${d}`))],[s(`The working tree on ${m(e.head)}, against ${e.base}: ${u(e)}`),s(t?`${k}: ${u(t.verdict)}`:`No live CI: ${l}`)],v("Where they disagree, live state wins:",p),e.handoff?
x(e.handoff):["There is no handoff."],b.length>0?[i===e?"Claims:":"Claims, on GitHub:",...T(b,o)]:[],i.findings.flatMap(r=>O(r,o)),v("Tried and failed:",c.tried.map(N)),v(e.handoff?"Since the handoff:":
"So far:",P(n)),f?[s(`Raw logs: ${f}`)]:[]].filter(r=>r.length>0).map(r=>r.join(`
`)).join(`

`)}function I(n){let{verdict:o,local:i,live:e,offline:t,history:l,uncommitted:c,disagreements:p,next:d,logs:f}=n;return{...h(o),handoff:i.handoff,next:d,disagreements:p,...l,uncommitted:c,live:e&&{...h(
e.verdict),state:e.state,clone:e.clone},offline:t,logs:f}}export{H as renderResume,I as resumeJson};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as d,d as l,e as b,f as j,g as I,i as V,j as M,k,l as E}from"./chunk-PZFEJDIT.js";import{Pa as C,Qa as A,d as T,h as R,i as S,j as f,na as F,o as w,p as P,v as x}from"./chunk-NP6CNXZA.js";var g=e=>({rows:e?[e]:[]}),h=(e,t)=>({open:`**${e}**
`,rows:t.map(n=>`- ${n}`)}),N=(e,t)=>({open:`| ${e.join(" | ")} |
|${" --- |".repeat(e.length)}`,rows:t.map(n=>`| ${n.join(" | ")} |`)}),q=(e,{open:t,rows:n,close:r})=>({open:`<details><summary>${e}</summary>
${t?`
${t}`:""}`,rows:n,close:`${r?`${r}
`:""}
</details>`}),O=(e,t)=>({open:t&&`${t}
`,rows:e.map(n=>`\`\`\`
${n}
\`\`\``)}),$=e=>Buffer.byteLength(e);function W(e,t,n){let r=[],i=t-$(n)-2;for(let{open:c,rows:p,close:m}of e.filter(a=>a.rows.length>0)){i-=$(c??"")+$(m??"")+4;let a=p.findIndex(u=>(i-=$(u)+1)<0),o=a===
-1?p:p.slice(0,a);if(o.length>0&&r.push([c,...o,m].filter(u=>u!==void 0).join(`
`)),a!==-1)return[...r,n].join(`

`)}return r.join(`

`)}var z=e=>e.startsWith("doneness ")?`run ${d(e)}`:l(e),v=e=>`${d(e.id)} ${l(f(e.says,300))}${e.required?"":" (advisory)"}`,B=({why:e,link:t})=>`${l(f(e,1e3))}${t?` (${b("see",t)})`:""}`;function _(e,t){
let n=T(t),r=F(e.pull?.repositoryUrl,e.head,t),i=n?` in ${b(t.file===void 0?l(n):d(n),r)}`:"",{waived:c}=t,p=c?`**Waived by ${l(c.by)}:** ${l(f(c.reason,300))}`:l(f(t.fix,600));return`${d(t.rule)}${i}\
: ${l(f(t.message,600))} ${p}`}var y=({state:e})=>!P(e)&&e!=="deferred",D=({severity:e})=>e==="error"||e==="blocked",G=e=>e.toSorted((t,n)=>Number(n.required)-Number(t.required)||w.indexOf(t.state)-w.
indexOf(n.state));function H(e){let t=G(e.claims).filter(n=>n.required&&y(n));return h("What to do next",[...t.flatMap(({id:n,next:r})=>r?`${d(n)}: ${z(r)}`:[]),...e.findings.filter(D).map(n=>_(e,n)),
...e.pull?.draft?["Mark the pull request ready for review when it is: a draft is never done."]:[]])}var U=e=>N(["Claim","State","Trust","Evidence"],G(e).map(t=>[v(t),`${M[t.state]}&nbsp;${t.state}`,t.
trust,B(t)]));function K({claims:e,findings:t,head:n,pull:r}){if(!r)return[];let i=e.filter(o=>o.required&&y(o)),c=e.filter(o=>y(o)&&o.confirmable).map(({id:o})=>C("confirm",o,n)),p=t.flatMap(o=>o.command??
[]),m=[...i.map(({id:o})=>o),...t.filter(({severity:o})=>o==="error").map(({rule:o})=>o)],a=x(m).map(o=>C("waive",o,n));return[O(x([...c,...p]),"**To vouch for it**, post a new comment:"),q("For maint\
ainers: waive",O(a,`Post one as a comment, with your reason in place of ${A}. \`/doneness recheck\` judges again.`))]}function Q({head:e,base:t,group:n,horizon:r}){let i=n?`, with CI on the merge queu\
e's ${d(S(n))}`:"";return`<sub>Judged at ${d(S(e))} against ${d(t)}${r==="merge"?"":`, at the ${r} horizon`}${i}.</sub>`}var X="**This report is cut short to fit.** Problems come first; `doneness chec\
k --pr` prints all of it.";function ce(e,{limit:t=1/0,surface:n="page",note:r}={}){let{claims:i,findings:c,goal:p}=e,m=i.filter(s=>y(s)||s.state==="waived"||s.state==="deferred"&&!k(s)),a=i.filter(({state:s})=>s===
"met"||s==="not-applicable"),o=a.filter(({state:s})=>s==="met").length,u=a.length-o,J=[o>0&&`${R(o,"claim")} met`,u>0&&`${u} not applicable`].filter(Boolean).join(", "),L=[g(n==="check"?void 0:`### ${V[e.
verdict]} ${l(E(e))}`),g(r),...j(e),H(e),U(m),h("Worth a look",c.filter(s=>!D(s)).map(s=>_(e,s))),g(p&&`**Goal:** ${l(f(p,300))}`),...I(e),h("Stays open after the merge, on a tracking issue",i.filter(
k).map(s=>`${v(s)}. ${B(s)}.`)),q(J,U(a)),...K(e),g(Q(e))];return W(L,t,X)}export{g as a,h as b,N as c,q as d,O as e,W as f,z as g,v as h,B as i,ce as j};

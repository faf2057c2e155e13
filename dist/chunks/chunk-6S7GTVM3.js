import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as d,d as s,e as y,f as V,g as x,h as R,i as A,j as M,k as N,l as B,m as D,o as H,p as U,q as T,r as G}from"./chunk-4565MJKP.js";import{Aa as z,T as J,a as I,b as _,h as q,za as L}from"./chunk-VW23XTHY.js";
import{a as v,e as E,f as O,g as p}from"./chunk-T2MJULNJ.js";var g=e=>({rows:e?[e]:[]}),h=(e,t)=>({open:`**${e}**
`,rows:t.map(n=>`- ${n}`)}),b=(e,t)=>({open:`| ${e.join(" | ")} |
|${" --- |".repeat(e.length)}`,rows:t.map(n=>`| ${n.join(" | ")} |`)}),W=(e,{open:t,rows:n,close:r})=>({open:`<details><summary>${e}</summary>
${t?`
${t}`:""}`,rows:n,close:`${r?`${r}
`:""}
</details>`}),F=(e,t)=>({open:t&&`${t}
`,rows:e.map(n=>`\`\`\`
${n}
\`\`\``)}),w=e=>Buffer.byteLength(e);function K(e,t,n){let r=[],i=t-w(n)-2;for(let{open:l,rows:c,close:u}of e.filter(m=>m.rows.length>0)){i-=w(l??"")+w(u??"")+4;let m=c.findIndex(f=>(i-=w(f)+1)<0),o=m===
-1?c:c.slice(0,m);if(o.length>0&&r.push([l,...o,u].filter(f=>f!==void 0).join(`
`)),m!==-1)return[...r,n].join(`

`)}return r.join(`

`)}var ie={unresolved:"\u{1F6D1}",objects:"\u{1F6D1}","left open":"\u26A0\uFE0F",rejected:"\u2757",deferred:"\u{1F4C5}",noted:"\u{1F4AC}",accepted:"\u2705"},$=e=>s(p(e??"",80));function X({path:e,exists:t,
url:n}){return t?n?y(d(p(e.slice(e.lastIndexOf("/")+1),200)),n):d(p(e,200)):`${d(p(e,200))} (not at the head)`}function Y(e){if(!e)return[];let t=x(e);return[g(t.length>0?`#### Dissent: ${R(t)}`:void 0),
b(["Outcome","Objection","From","What became of it"],t.map(({fate:n,by:r,what:i,outcome:l=""})=>[`${ie[n]}&nbsp;${n.replace(" ","&nbsp;")}`,`**${s(i)}**`,$(r),s(l)]))]}var ae=e=>[`${$(e.role)}${e.selfReview?
" (**self-review**)":""}`,$(e.agent),`${e.permissions}${e.worktree?` in ${d(p(e.worktree,80))}`:""}`,e.boundaries.map($).join(", "),`${e.objects?`**${$(e.verdict)}**`:$(e.verdict)}${e.stamp?.fresh===!1?
" (stale)":""}`,[e.summary&&s(e.summary),e.artifact&&X(e.artifact)].filter(Boolean).join(" ")],Q={least:3,most:12},P=e=>p(e.replace(/[^\p{L}\p{N} ._/-]+/gu," ").trim(),40)||"helper";function le({helpers:e,
implementers:t}){if(e.length<Q.least)return;let n=e.slice(0,Q.most),r=n.map(({role:c,agent:u,permissions:m,delegatedBy:o},f)=>{let S=n.findIndex((j,a)=>a!==f&&j.role.toLowerCase()===o?.toLowerCase()),
C=`h${f}["${P(c)}${u?` (${P(u)})`:""}"]`;return`  ${S===-1?"parent":`h${S}`} -->|${m}| ${C}`}),i=e.length>n.length?[`  parent --> more["${e.length-n.length} more"]`]:[];return["```mermaid","flowchart \
LR",`  parent(["${P(t[0]??"implementer")}"])`,...r,...i,"```"].join(`
`)}function Z(e,{diagram:t}){if(!e)return[];let{reason:n,syntheses:r,disclosures:i,helpers:l,turns:c,loops:u}=e,m=[["Why",n&&s(n)],...r.map(o=>["Synthesis",typeof o=="string"?s(o):X(o)]),...i.map(o=>[
"Self-review",s(o)]),...u.map(o=>["Loop",s(M(o))]),["Dissent",x(e).length===0?R([]):void 0]];return[g(`#### Collaboration, self-reported: ${s(A(e))}`),{rows:m.flatMap(([o,f])=>f?`- **${o}:** ${f}`:[])},
b(["Helper","Agent","Permissions","Boundaries","Verdict","Summary"],l.map(ae)),b(["Role","Agent","Context","Independence","Status"],c.map(o=>[o.role,o.agent,o.contextBoundary,o.independence,o.status].
map($))),g(t?le(e):void 0),g(`<sub>${[...N(e).map(o=>`${s(o)}.`),V].join("<br>")}</sub>`)]}var ce=e=>e.startsWith("doneness ")?`run ${d(e)}`:s(e),te=e=>`${d(e.id)} ${s(p(e.says,300))}${e.required?"":" (advisory)"}`,ne=({why:e,link:t})=>`${s(p(e,1e3))}${t?` (${y("see",t)})`:""}`;function oe(e,t){
let n=v(t),r=J(e.pull?.repositoryUrl,e.head,t),i=n?` in ${y(t.file===void 0?s(n):d(n),r)}`:"",{waived:l}=t,c=l?`**Waived by ${s(l.by)}:** ${s(p(l.reason,300))}`:s(p(t.fix,600));return`${d(t.rule)}${i}\
: ${s(p(t.message,600))} ${c}`}var k=({state:e})=>!_(e)&&e!=="deferred",re=({severity:e})=>e==="error"||e==="blocked",se=e=>e.toSorted((t,n)=>Number(n.required)-Number(t.required)||I.indexOf(t.state)-
I.indexOf(n.state));function de(e){let t=se(e.claims).filter(n=>n.required&&k(n));return h("What to do next",[...t.flatMap(({id:n,next:r})=>r?`${d(n)}: ${ce(r)}`:[]),...e.findings.filter(re).map(n=>oe(
e,n)),...e.pull?.draft?["Mark the pull request ready for review when it is: a draft is never done."]:[]])}var ee=e=>b(["Claim","State","Trust","Evidence"],se(e).map(t=>[te(t),`${U[t.state]}&nbsp;${t.state}`,
t.trust,ne(t)]));function pe({claims:e,findings:t,head:n,pull:r}){if(!r)return[];let i=e.filter(o=>o.required&&k(o)),l=e.filter(o=>k(o)&&o.confirmable).map(({id:o})=>L("confirm",o,n)),c=t.flatMap(o=>o.
command??[]),u=[...i.map(({id:o})=>o),...t.filter(({severity:o})=>o==="error").map(({rule:o})=>o)],m=q(u).map(o=>L("waive",o,n));return[F(q([...l,...c]),"**To vouch for it**, post a new comment:"),W("\
For maintainers: waive",F(m,`Post one as a comment, with your reason in place of ${z}. \`/doneness recheck\` judges again.`))]}function me({head:e,base:t,group:n,horizon:r}){let i=n?`, with CI on the \
merge queue's ${d(O(n))}`:"";return`<sub>Judged at ${d(O(e))} against ${d(t)}${r==="merge"?"":`, at the ${r} horizon`}${i}.</sub>`}var fe="**This report is cut short to fit.** Problems come first; `do\
neness check --pr` prints all of it.";function Le(e,{limit:t=1/0,surface:n="page",note:r}={}){let{claims:i,findings:l,goal:c,collaboration:u}=e,m=i.filter(a=>k(a)||a.state==="waived"||a.state==="defer\
red"&&!T(a)),o=i.filter(({state:a})=>a==="met"||a==="not-applicable"),f=o.filter(({state:a})=>a==="met").length,S=o.length-f,C=[f>0&&`${E(f,"claim")} met`,S>0&&`${S} not applicable`].filter(Boolean).join(
", "),j=[g(n==="check"?void 0:`### ${H[e.verdict]} ${s(G(e))}`),g(r),...B(e),de(e),...Y(u),ee(m),h("Worth a look",l.filter(a=>!re(a)).map(a=>oe(e,a))),g(c&&`**Goal:** ${s(p(c,300))}`),...Z(u,{diagram:n===
"comment"}),...D(e),h("Stays open after the merge, on a tracking issue",i.filter(T).map(a=>`${te(a)}. ${ne(a)}.`)),W(C,ee(o)),...pe(e),g(me(e))];return K(j,t,fe)}export{g as a,h as b,b as c,W as d,F as e,K as f,ce as g,te as h,ne as i,Le as j};

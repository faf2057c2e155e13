import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as p,d as i,e as y,f as v,g as R,h as x,i as A,j as M,k as N,l as B,m as D,o as G,p as J,q as z}from"./chunk-6ZOTA6TI.js";import{Ib as q,Oa as _,b as I,cb as T,db as H,qb as W,rb as U}from"./chunk-OI7D4NNW.js";
import{a as E,f as V,g as O,h as m}from"./chunk-OYNEQ4PP.js";var g=e=>({rows:e?[e]:[]}),w=(e,t)=>({open:`**${e}**
`,rows:t.map(o=>`- ${o}`)}),b=(e,t)=>({open:`| ${e.join(" | ")} |
|${" --- |".repeat(e.length)}`,rows:t.map(o=>`| ${o.join(" | ")} |`)}),L=(e,{open:t,rows:o,close:r})=>({open:`<details><summary>${e}</summary>
${t?`
${t}`:""}`,rows:o,close:`${r?`${r}
`:""}
</details>`}),F=(e,t)=>({open:t&&`${t}
`,rows:e.map(o=>`\`\`\`
${o}
\`\`\``)}),h=e=>Buffer.byteLength(e);function K(e,t,o){let r=[],s=t-h(o)-2;for(let{open:l,rows:c,close:f}of e.filter(d=>d.rows.length>0)){s-=h(l??"")+h(f??"")+4;let d=c.findIndex(u=>(s-=h(u)+1)<0),n=d===
-1?c:c.slice(0,d);if(n.length>0&&r.push([l,...n,f].filter(u=>u!==void 0).join(`
`)),d!==-1)return[...r,o].join(`

`)}return r.join(`

`)}var ie={unresolved:"\u{1F6D1}",objects:"\u{1F6D1}","left open":"\u26A0\uFE0F",rejected:"\u2757",deferred:"\u{1F4C5}",noted:"\u{1F4AC}",accepted:"\u2705"},$=e=>i(m(e??"",80));function X({path:e,exists:t,
url:o}){return t?o?y(p(m(e.slice(e.lastIndexOf("/")+1),200)),o):p(m(e,200)):`${p(m(e,200))} (not at the head)`}function Y(e){if(!e)return[];let t=R(e);return[g(t.length>0?`#### Dissent: ${x(t)}`:void 0),
b(["Outcome","Objection","From","What became of it"],t.map(({fate:o,by:r,what:s,outcome:l=""})=>[`${ie[o]}&nbsp;${o.replace(" ","&nbsp;")}`,`**${i(s)}**`,$(r),i(l)]))]}var ae=e=>[`${$(e.role)}${e.selfReview?
" (**self-review**)":""}`,$(e.agent),`${e.permissions}${e.worktree?` in ${p(m(e.worktree,80))}`:""}`,e.boundaries.map($).join(", "),`${e.objects?`**${$(e.verdict)}**`:$(e.verdict)}${e.stamp?.fresh===!1?
" (stale)":""}`,[e.summary&&i(e.summary),e.artifact&&X(e.artifact)].filter(Boolean).join(" ")],Q={least:3,most:12},P=e=>m(e.replace(/[^\p{L}\p{N} ._/-]+/gu," ").trim(),40)||"helper";function le({helpers:e,
implementers:t}){if(e.length<Q.least)return;let o=e.slice(0,Q.most),r=o.map(({role:c,agent:f,permissions:d,delegatedBy:n},u)=>{let S=o.findIndex((j,a)=>a!==u&&j.role.toLowerCase()===n?.toLowerCase()),
k=`h${u}["${P(c)}${f?` (${P(f)})`:""}"]`;return`  ${S===-1?"parent":`h${S}`} -->|${d}| ${k}`}),s=e.length>o.length?[`  parent --> more["${e.length-o.length} more"]`]:[];return["```mermaid","flowchart \
LR",`  parent(["${P(t[0]??"implementer")}"])`,...r,...s,"```"].join(`
`)}function Z(e,{diagram:t}){if(!e)return[];let{reason:o,syntheses:r,disclosures:s,helpers:l,turns:c,loops:f}=e,d=[["Why",o&&i(o)],...r.map(n=>["Synthesis",typeof n=="string"?i(n):X(n)]),...s.map(n=>[
"Self-review",i(n)]),...f.map(n=>["Loop",i(M(n))]),["Dissent",R(e).length===0?x([]):void 0]];return[g(`#### Collaboration, self-reported: ${i(A(e))}`),{rows:d.flatMap(([n,u])=>u?`- **${n}:** ${u}`:[])},
b(["Helper","Agent","Permissions","Boundaries","Verdict","Summary"],l.map(ae)),b(["Role","Agent","Context","Independence","Status"],c.map(n=>[n.role,n.agent,n.contextBoundary,n.independence,n.status].
map($))),g(t?le(e):void 0),g(`<sub>${[...N(e).map(n=>`${i(n)}.`),v].join("<br>")}</sub>`)]}var ce=e=>e.startsWith("doneness ")?`Run ${p(e)}`:i(e),te=e=>`${p(e.id)} ${i(m(e.says,300))}${e.required?"":" (advisory)"}`,ne=({why:e,link:t})=>`${i(m(e,1e3))}${t?` (${y("see",t)})`:""}`;function oe(e,t){
let o=E(t),r=_(e.pull?.repositoryUrl,e.head,t),s=o?` in ${y(t.file===void 0?i(o):p(o),r)}`:"",{waived:l}=t,c=l?`**Waived by ${i(l.by)}:** ${i(m(l.reason,300))}`:i(m(t.fix,600));return`${p(t.rule)}${s}\
: ${i(m(t.message,600))} ${c}`}var C=({state:e})=>!U(e)&&e!=="deferred",re=({severity:e})=>e==="error"||e==="blocked",se=e=>e.toSorted((t,o)=>Number(o.required)-Number(t.required)||W.indexOf(t.state)-
W.indexOf(o.state));function de(e){let t=se(e.claims).filter(r=>r.required&&C(r)),o=r=>e.pull&&r.startsWith("doneness run ")?", and push or publish the record.":"";return w("What to do next",[...t.flatMap(
({id:r,next:s})=>s?`${p(r)}: ${ce(s)}${o(s)}`:[]),...e.findings.filter(re).map(r=>oe(e,r)),...e.pull?.draft?["Mark the pull request ready for review when it is: a draft is never done."]:[]])}var ee=e=>b(
["Claim","State","Trust","Evidence"],se(e).map(t=>[te(t),`${J[t.state]}&nbsp;${t.state}`,t.trust,ne(t)]));function pe({claims:e,findings:t,head:o,pull:r}){if(!r)return[];let s=e.filter(n=>n.required&&
C(n)),l=e.filter(n=>C(n)&&n.confirmable).map(({id:n})=>T("confirm",n,o)),c=t.flatMap(n=>n.command??[]),f=[...s.map(({id:n})=>n),...t.filter(({severity:n})=>n==="error").map(({rule:n})=>n)],d=I(f).map(
n=>T("waive",n,o));return[F(I([...l,...c]),"**To vouch for it**, post a new comment:"),L("For maintainers: waive",F(d,`Post one as a comment, with your reason in place of ${H}. \`/doneness recheck\` jud\
ges again.`))]}function me({head:e,base:t,group:o,horizon:r}){let s=o?`, with CI on the merge queue's ${p(O(o))}`:"";return`<sub>Judged at ${p(O(e))} against ${p(t)}${r==="merge"?"":`, at the ${r} hor\
izon`}${s}.</sub>`}var fe="**This report is cut short to fit.** Problems come first; `doneness check --pr` prints all of it.";function Le(e,{limit:t=1/0,surface:o="page",note:r}={}){let{claims:s,findings:l,
goal:c,collaboration:f}=e,d=s.filter(a=>C(a)||a.state==="waived"||a.state==="deferred"&&!q(a)),n=s.filter(({state:a})=>a==="met"||a==="not-applicable"),u=n.filter(({state:a})=>a==="met").length,S=n.length-
u,k=[u>0&&`${V(u,"claim")} met`,S>0&&`${S} not applicable`].filter(Boolean).join(", "),j=[g(o==="check"?void 0:`### ${G[e.verdict]} ${i(z(e))}`),g(r),...B(e),de(e),...Y(f),g(f&&d.length>0?"#### Claims":
void 0),ee(d),w("Worth a look",l.filter(a=>!re(a)).map(a=>oe(e,a))),g(c&&`**Goal:** ${i(m(c,300))}`),...Z(f,{diagram:o==="comment"}),...D(e),w("Stays open after the merge, on a tracking issue",s.filter(
q).map(a=>`${te(a)}. ${ne(a)}.`)),L(k,ee(n)),...pe(e),g(me(e))];return K(j,t,fe)}export{g as a,w as b,b as c,L as d,F as e,K as f,ce as g,te as h,ne as i,Le as j};

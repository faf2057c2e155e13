import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as l,d as i,e as h,f as P,g as R,h as j,i as V,j as v,k as M,l as d,m as y,n as b,o as W,p as q,q as A,s as D,t as B,w as G,x as J,y as z}from"./chunk-7VZZ72RE.js";import{La as x,Ma as H,
_a as I,ab as U,tb as F,xa as _}from"./chunk-OXOCJBXS.js";import{b as T}from"./chunk-BPLHFFTG.js";import{a as E,f as N,g as O,h as c}from"./chunk-OYNEQ4PP.js";var ie={unresolved:"\u{1F6D1}",objects:"\u{1F6D1}","left open":"\u26A0\uFE0F",rejected:"\u2757",deferred:"\u{1F4C5}",noted:"\u{1F4AC}",accepted:"\u2705"},$=e=>i(c(e??"",80));function Q({path:e,exists:n,
url:o}){return n?o?h(l(c(e.slice(e.lastIndexOf("/")+1),200)),o):l(c(e,200)):`${l(c(e,200))} (not at the head)`}function X(e){if(!e)return[];let n=R(e);return[d(n.length>0?`#### Dissent: ${j(n)}`:void 0),
b(["Outcome","Objection","From","What became of it"],n.map(({fate:o,by:r,what:s,outcome:m=""})=>[`${ie[o]}&nbsp;${o.replace(" ","&nbsp;")}`,`**${i(s)}**`,$(r),i(m)]))]}var se=e=>[`${$(e.role)}${e.selfReview?
" (**self-review**)":""}`,$(e.agent),`${e.permissions}${e.worktree?` in ${l(c(e.worktree,80))}`:""}`,e.boundaries.map($).join(", "),`${e.objects?`**${$(e.verdict)}**`:$(e.verdict)}${e.stamp?.fresh===!1?
" (stale)":""}`,[e.summary&&i(e.summary),e.artifact&&Q(e.artifact)].filter(Boolean).join(" ")],K={least:3,most:12},L=e=>c(e.replace(/[^\p{L}\p{N} ._/-]+/gu," ").trim(),40)||"helper";function ae({helpers:e,
implementers:n}){if(e.length<K.least)return;let o=e.slice(0,K.most),r=o.map(({role:p,agent:f,permissions:g,delegatedBy:t},u)=>{let S=o.findIndex((k,a)=>a!==u&&k.role.toLowerCase()===t?.toLowerCase()),
C=`h${u}["${L(p)}${f?` (${L(f)})`:""}"]`;return`  ${S===-1?"parent":`h${S}`} -->|${g}| ${C}`}),s=e.length>o.length?[`  parent --> more["${e.length-o.length} more"]`]:[];return["```mermaid","flowchart \
LR",`  parent(["${L(n[0]??"implementer")}"])`,...r,...s,"```"].join(`
`)}function Y(e,{diagram:n}){if(!e)return[];let{reason:o,syntheses:r,disclosures:s,helpers:m,turns:p,loops:f}=e,g=[["Why",o&&i(o)],...r.map(t=>["Synthesis",typeof t=="string"?i(t):Q(t)]),...s.map(t=>[
"Self-review",i(t)]),...f.map(t=>["Loop",i(v(t))]),["Dissent",R(e).length===0?j([]):void 0]];return[d(`#### Collaboration, self-reported: ${i(V(e))}`),{rows:g.flatMap(([t,u])=>u?`- **${t}:** ${u}`:[])},
b(["Helper","Agent","Permissions","Boundaries","Verdict","Summary"],m.map(se)),b(["Role","Agent","Context","Independence","Status"],p.map(t=>[t.role,t.agent,t.contextBoundary,t.independence,t.status].
map($))),d(n?ae(e):void 0),d(`<sub>${[...M(e).map(t=>`${i(t)}.`),P].join("<br>")}</sub>`)]}var le=e=>e.startsWith("doneness ")?`Run ${l(e)}`:i(e),ee=e=>`${l(e.id)} ${i(c(e.says,300))}${e.required?"":" (advisory)"}`,te=({why:e,link:n})=>`${i(c(e,1e3))}${n?` (${h("see",n)})`:""}`;function ne(e,n){
let o=E(n),r=_(e.pull?.repositoryUrl,e.head,n),s=o?` in ${h(n.file===void 0?i(o):l(o),r)}`:"",{waived:m}=n,p=m?`**Waived by ${i(m.by)}:** ${i(c(m.reason,300))}`:i(c(n.fix,600));return`${l(n.rule)}${s}\
: ${i(c(n.message,600))} ${p}`}var w=({state:e})=>!U(e)&&e!=="deferred",oe=({severity:e})=>e==="error"||e==="blocked",re=e=>e.toSorted((n,o)=>Number(o.required)-Number(n.required)||I.indexOf(n.state)-
I.indexOf(o.state));function ce(e){let n=re(e.claims).filter(r=>r.required&&w(r)),o=r=>e.pull&&r.startsWith("doneness run ")?", and push or publish the record.":"";return y("What to do next",[...n.flatMap(
({id:r,next:s})=>s?`${l(r)}: ${le(s)}${o(s)}`:[]),...e.findings.filter(oe).map(r=>ne(e,r)),...e.pull?.draft?["Mark the pull request ready for review when it is: a draft is never done."]:[]])}var Z=e=>b(
["Claim","State","Trust","Evidence"],re(e).map(n=>[ee(n),`${J[n.state]}&nbsp;${n.state}`,n.trust,te(n)]));function me({claims:e,findings:n,head:o,pull:r}){if(!r)return[];let s=e.filter(t=>t.required&&
w(t)),m=e.filter(t=>w(t)&&t.confirmable).map(({id:t})=>x("confirm",t,o)),p=n.flatMap(t=>t.command??[]),f=[...s.map(({id:t})=>t),...n.filter(({severity:t})=>t==="error").map(({rule:t})=>t)],g=T(f).map(
t=>x("waive",t,o));return[q(T([...m,...p]),"**To vouch for it**, post a new comment:"),W("For maintainers: waive",q(g,`Post one as a comment, with your reason in place of ${H}. \`/doneness recheck\` jud\
ges again.`))]}function de({head:e,base:n,group:o,horizon:r}){let s=o?`, with CI on the merge queue's ${l(O(o))}`:"";return`<sub>Judged at ${l(O(e))} against ${l(n)}${r==="merge"?"":`, at the ${r} hor\
izon`}${s}.</sub>`}var pe="**This report is cut short to fit.** Problems come first; `doneness check --pr` prints all of it.";function xe(e,{limit:n=1/0,surface:o="page",note:r}={}){let{claims:s,findings:m,
goal:p,collaboration:f}=e,g=s.filter(a=>w(a)||a.state==="waived"||a.state==="deferred"&&!F(a)),t=s.filter(({state:a})=>a==="met"||a==="not-applicable"),u=t.filter(({state:a})=>a==="met").length,S=t.length-
u,C=[u>0&&`${N(u,"claim")} met`,S>0&&`${S} not applicable`].filter(Boolean).join(", "),k=[d(o==="check"?void 0:`### ${G[e.verdict]} ${i(z(e))}`),d(r),...D(e),ce(e),...X(f),d(f&&g.length>0?"#### Claims":
void 0),Z(g),y("Worth a look",m.filter(a=>!oe(a)).map(a=>ne(e,a))),d(p&&`**Goal:** ${i(c(p,300))}`),...Y(f,{diagram:o==="comment"}),...B(e),y("Stays open after the merge, on a tracking issue",s.filter(
F).map(a=>`${ee(a)}. ${te(a)}.`)),W(C,Z(t)),...me(e),d(de(e))];return A(k,n,pe)}export{le as a,ee as b,te as c,xe as d};

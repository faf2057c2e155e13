import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{ba as N,d as j,h as g,i as k,j as u,l as w,o as C,p as E,r as q,ra as T,sa as A,t as R}from"./chunk-KSDW45AA.js";var Q=/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu;var $=e=>e.replace(Q," "),ae=e=>$(e).replaceAll("##[","## [").replace(/^(\s*):(?=:)/,"$1: "),X={"&":"&amp;","<":"&lt;",">":"&gt;"},Y=e=>$(e).replace(/@|#|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi,"$&\u200B"),
P=e=>Y(e).replace(/[&<>]/g,t=>X[t]??"").replace(/[\\`*_[\]|~$]/g,"\\$&"),d=e=>/[|<`]|^\s*$/.test(e)?`<code>${P($(e))}</code>`:`\`${$(e)}\``,p=e=>$(e).split(/(?<!`)`([^`]+)`(?!`)/).map((t,n)=>n%2===1?d(
t):P(t)).join("");function V(e,t){return t===void 0||!/^https?:\/\/[^\s<>]{1,1000}$/.test(t)?e:`[${e}](${t.replace(/[()|\\`@]/g,n=>`%${n.charCodeAt(0).toString(16).toUpperCase()}`)})`}var W=()=>[],v=()=>[],le=()=>[];var D={"not-done":"\u274C",blocked:"\u{1F6A7}",waiting:"\u23F3",done:"\u2705"},_={failed:"\u274C",stale:"\u267B\uFE0F",missing:"\u2754",blocked:"\u{1F6A7}",waiting:"\u23F3",deferred:"\u{1F4C5}",waived:"\
\u270B",met:"\u2705","not-applicable":"\u2796"},y=e=>e.state==="deferred"&&e.horizon==="post-merge";function ee({claims:e,findings:t}){let n=o=>e.filter(o).length,r=n(({state:o})=>o==="met"),s=n(({state:o})=>o===
"waived")+new Set(t.filter(o=>o.waived).map(({rule:o})=>o)).size,i=n(y),c=n(({state:o})=>o==="deferred")-i,m=t.filter(({severity:o})=>o==="warning").length;return[r>0&&`${g(r,"claim")} met`,s>0&&`${s}\
 waived`,c>0&&`${c} due later`,i>0&&`${i} ${i===1?"stays":"stay"} open after the merge`,m>0&&g(m,"warning")].filter(Boolean).join(", ")||"no required claim applies"}function te(e){let t=q(e.verdict,e.
claims,e.findings),n=r=>{let s=e.claims.find(i=>i.id===r);return s?`${r} ${s.state==="failed"?"failed":`is ${s.state}`}`:r};switch(e.verdict){case"not-done":return`Not done: ${w(t.map(n),{most:3})}`;case"\
blocked":return`Blocked: ${w(t,{most:3})}`;case"waiting":return t.length>0?`Waiting for ${w(t,{most:3})}`:"Waiting: this is a draft";case"done":return`Done${e.horizon==="merge"?"":` at ${e.horizon}`}:\
 ${ee(e)}`}}var B=e=>u(`${e.mode==="report"?"Report only. ":""}${te(e)}`,140),ue=e=>/^(Report only\. )?Done\b/.test(e);var h=e=>({rows:e?[e]:[]}),b=(e,t)=>({open:`**${e}**
`,rows:t.map(n=>`- ${n}`)}),M=(e,t)=>({open:`| ${e.join(" | ")} |
|${" --- |".repeat(e.length)}`,rows:t.map(n=>`| ${n.join(" | ")} |`)}),I=(e,{open:t,rows:n,close:r})=>({open:`<details><summary>${e}</summary>
${t?`
${t}`:""}`,rows:n,close:`${r?`${r}
`:""}
</details>`}),O=(e,t)=>({open:t&&`${t}
`,rows:e.map(n=>`\`\`\`
${n}
\`\`\``)}),S=e=>Buffer.byteLength(e);function F(e,t,n){let r=[],s=t-S(n)-2;for(let{open:i,rows:c,close:m}of e.filter(l=>l.rows.length>0)){s-=S(i??"")+S(m??"")+4;let l=c.findIndex(f=>(s-=S(f)+1)<0),o=l===
-1?c:c.slice(0,l);if(o.length>0&&r.push([i,...o,m].filter(f=>f!==void 0).join(`
`)),l!==-1)return[...r,n].join(`

`)}return r.join(`

`)}var ne=e=>e.startsWith("doneness ")?`run ${d(e)}`:p(e),z=e=>`${d(e.id)} ${p(u(e.says,300))}${e.required?"":" (advisory)"}`,L=({why:e,link:t})=>`${p(u(e,1e3))}${t?` (${V("see",t)})`:""}`;function H(e,t){
let n=j(t),r=N(e.pull?.repositoryUrl,e.head,t),s=n?` in ${V(t.file===void 0?p(n):d(n),r)}`:"",{waived:i}=t,c=i?`**Waived by ${p(i.by)}:** ${p(u(i.reason,300))}`:p(u(t.fix,600));return`${d(t.rule)}${s}\
: ${p(u(t.message,600))} ${c}`}var x=({state:e})=>!E(e)&&e!=="deferred",G=({severity:e})=>e==="error"||e==="blocked",K=e=>e.toSorted((t,n)=>Number(n.required)-Number(t.required)||C.indexOf(t.state)-C.
indexOf(n.state));function oe(e){let t=K(e.claims).filter(n=>n.required&&x(n));return b("What to do next",[...t.flatMap(({id:n,next:r})=>r?`${d(n)}: ${ne(r)}`:[]),...e.findings.filter(G).map(n=>H(e,n)),
...e.pull?.draft?["Mark the pull request ready for review when it is: a draft is never done."]:[]])}var U=e=>M(["Claim","State","Trust","Evidence"],K(e).map(t=>[z(t),`${_[t.state]}&nbsp;${t.state}`,t.
trust,L(t)]));function re({claims:e,findings:t,head:n,pull:r}){if(!r)return[];let s=e.filter(o=>o.required&&x(o)),i=e.filter(o=>x(o)&&o.confirmable).map(({id:o})=>T("confirm",o,n)),c=t.flatMap(o=>o.command??
[]),m=[...s.map(({id:o})=>o),...t.filter(({severity:o})=>o==="error").map(({rule:o})=>o)],l=R(m).map(o=>T("waive",o,n));return[O(R([...i,...c]),"**To vouch for it**, post a new comment:"),I("For maint\
ainers: waive",O(l,`Post one as a comment, with your reason in place of ${A}. \`/doneness recheck\` judges again.`))]}function se({head:e,base:t,group:n,horizon:r}){let s=n?`, with CI on the merge que\
ue's ${d(k(n))}`:"";return`<sub>Judged at ${d(k(e))} against ${d(t)}${r==="merge"?"":`, at the ${r} horizon`}${s}.</sub>`}var ie="**This report is cut short to fit.** Problems come first; `doneness ch\
eck --pr` prints all of it.";function Te(e,{limit:t=1/0,surface:n="page",note:r}={}){let{claims:s,findings:i,goal:c}=e,m=s.filter(a=>x(a)||a.state==="waived"||a.state==="deferred"&&!y(a)),l=s.filter(({
state:a})=>a==="met"||a==="not-applicable"),o=l.filter(({state:a})=>a==="met").length,f=l.length-o,Z=[o>0&&`${g(o,"claim")} met`,f>0&&`${f} not applicable`].filter(Boolean).join(", "),J=[h(n==="check"?
void 0:`### ${D[e.verdict]} ${p(B(e))}`),h(r),...W(e),oe(e),U(m),b("Worth a look",i.filter(a=>!G(a)).map(a=>H(e,a))),h(c&&`**Goal:** ${p(u(c,300))}`),...v(e),b("Stays open after the merge, on a tracki\
ng issue",s.filter(y).map(a=>`${z(a)}. ${L(a)}.`)),I(Z,U(l)),...re(e),h(se(e))];return F(J,t,ie)}export{ae as a,Y as b,d as c,p as d,V as e,le as f,_ as g,y as h,B as i,ue as j,h as k,b as l,M as m,I as n,O as o,F as p,ne as q,z as r,L as s,Te as t};

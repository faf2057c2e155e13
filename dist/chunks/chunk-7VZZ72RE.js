import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as x,tb as O,wb as R}from"./chunk-OXOCJBXS.js";import{f as d,g as $,h as m,i as c,j as f,u as y,w as S}from"./chunk-OYNEQ4PP.js";var I=/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu;var u=e=>e.replace(I," "),w=e=>u(e).replaceAll("##[","## [").replace(/^(\s*):(?=:)/,"$1: "),W={"&":"&amp;","<":"&lt;",">":"&gt;"},D=e=>u(e).replace(/@|#|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi,"$&\u200B"),
T=e=>D(e).replace(/[&<>]/g,t=>W[t]??"").replace(/[\\`*_[\]|~$]/g,"\\$&"),N=e=>/[|<`]|^\s*$/.test(e)?`<code>${T(u(e))}</code>`:`\`${u(e)}\``,g=e=>u(e).split(/(?<!`)`([^`]+)`(?!`)/).map((t,n)=>n%2===1?N(
t):T(t)).join("");function E(e,t){return t===void 0||!/^https?:\/\/[^\s<>]{1,1000}$/.test(t)?e:`[${e}](${t.replace(/[()|\\`@]/g,n=>`%${n.charCodeAt(0).toString(16).toUpperCase()}`)})`}var v=e=>({rows:e?[e]:[]}),C=(e,t)=>({open:`**${e}**
`,rows:t.map(n=>`- ${n}`)}),Z=(e,t)=>({open:`| ${e.join(" | ")} |
|${" --- |".repeat(e.length)}`,rows:t.map(n=>`| ${n.join(" | ")} |`)}),Y=(e,{open:t,rows:n,close:o})=>({open:`<details><summary>${e}</summary>
${t?`
${t}`:""}`,rows:n,close:`${o?`${o}
`:""}
</details>`}),J=(e,t)=>({open:t&&`${t}
`,rows:e.map(n=>`\`\`\`
${n}
\`\`\``)}),h=e=>Buffer.byteLength(e);function Q(e,t,n){let o=[],r=t-h(n)-2;for(let{open:i,rows:s,close:l}of e.filter(p=>p.rows.length>0)){r-=h(i??"")+h(l??"")+4;let p=s.findIndex(b=>(r-=h(b)+1)<0),a=p===
-1?s:s.slice(0,p);if(a.length>0&&o.push([i,...a,l].filter(b=>b!==void 0).join(`
`)),p!==-1)return[...o,n].join(`

`)}return o.join(`

`)}var _=4e3,B={replan:"Replan",escalate:"Escalate",rollback:"Roll back","give-up":"Give up"},P=({sha:e,at:t,role:n,attempt:o})=>[`${S(y(t))} on ${c($(e))}`,n&&`role ${c(n)}`,o&&`attempt ${c(o)}`].filter(
Boolean).join(", "),k=({stamp:e,stale:t})=>`${P(e)}; ${t===void 0?"stamped at the head":`out of date: ${t}`}`;function V(e){let t=x.map(n=>[n,e[n]]);return e.evidence.length>0&&t.push(["evidence",e.evidence.
join(", ")]),t.map(([n,o])=>[n,m(o,_)])}function F({claim:e,failures:t,alike:n,hypotheses:o}){let r=o.slice(-5).map(s=>`"${m(s,200)}"`),i=n>1?`, the last ${n} alike`:"";return`${c(e)}: ${d(t,"failure")}\
 in a row${i}.${r.length>0?` Tried: ${r.join("; ")}`:""}`}var A=({failures:e=[]})=>e.filter(t=>t.failures>1).map(F);function ie(e){let{action:t,reason:n}=e.decision,o=B[t];return[v(o&&`**${o}.** ${g(n)}`),
C("Repeated failures",A(e).map(g))]}function se({handoff:e}){return e?[{open:`**${E(`Handoff, revision ${e.revision}`,e.link)}** (self-reported; ${g(k(e))})
`,rows:V(e).map(([n,o])=>`- **${n.charAt(0).toUpperCase()}${n.slice(1)}:** ${g(o)}`)}]:[]}var K=e=>[`Handoff, revision ${e.revision} (${k(e)})`,...V(e).map(([t,n])=>`  ${t}: ${n}`)].map(w),ae=e=>[...e.
handoff?K(e.handoff):[],...A(e).map(w)];var me={"not-done":"\u274C",blocked:"\u{1F6A7}",waiting:"\u23F3",done:"\u2705"},fe={failed:"\u274C",stale:"\u26A0\uFE0F",missing:"\u2753",blocked:"\u{1F6A7}",waiting:"\u23F3",deferred:"\u{1F4C5}",waived:"\
\u270B",met:"\u2705","not-applicable":"\u2796"};function z({claims:e,findings:t}){let n=a=>e.filter(a).length,o=n(({state:a})=>a==="met"),r=n(({state:a})=>a==="waived")+new Set(t.filter(a=>a.waived).map(
({rule:a})=>a)).size,i=n(O),s=n(({state:a})=>a==="deferred")-i,l=t.filter(({severity:a})=>a==="warning").length;return[o>0&&`${d(o,"claim")} met`,r>0&&`${r} waived`,s>0&&`${s} due later`,i>0&&`${i} ${i===
1?"stays":"stay"} open after the merge`,l>0&&d(l,"warning")].filter(Boolean).join(", ")||"no required claim applies"}function G(e){let t=R(e.verdict,e.claims,e.findings),n=o=>{let r=e.claims.find(i=>i.
id===o);return r?`${o} ${r.state==="failed"?"failed":`is ${r.state}`}`:o};switch(e.verdict){case"not-done":return`Not done: ${f(t.map(n),{most:3})}`;case"blocked":return`Blocked: ${f(t,{most:3})}`;case"\
waiting":return t.length>0?`Waiting for ${f(t,{most:3})}`:"Waiting: this is a draft";case"done":return`Done${e.horizon==="merge"?"":` at ${e.horizon}`}: ${z(e)}`}}var ue=e=>m(`${e.mode==="report"?"Rep\
ort only. ":""}${G(e)}`,140),ge=e=>/^(Report only\. )?Done\b/.test(e),$e=(e="")=>e.startsWith("Report only. ");var be="All of this is self-reported: doneness checks that it is consistent and current, not that it is true.",j=["unresolved","objects","left open","rejected","deferred","noted","accepted"],M={answer:"\
An open blocker",reason:"Rejected without a reason","follow-up":"Deferred without a follow-up issue"};function q({finding:e,status:t,reason:n,raisedBy:o,followUp:r,lacks:i}){let s=r===void 0?void 0:`F\
ollow-up: ${m(`${r}`.replace(/^(?=\d+$)/,"#"),100)}`,l=[i&&M[i],n?.replace(/\.$/,""),s].filter(Boolean).join(". ");return{fate:i||t==="blocker"?"unresolved":t==="deferred-follow-up"?"deferred":t,by:o,
what:e,outcome:l?`${l}.`:void 0}}var we=({critiques:e,dissent:t,helpers:n,loops:o})=>[...e.map(q),...n.filter(({objects:r,role:i})=>r&&!e.some(({raisedBy:s})=>s===i)).map(({role:r,summary:i="See its a\
rtifact.",verdict:s="",stamp:l})=>{let p=`Its verdict is ${c(s)}${l?.fresh===!1?", on an earlier version":""}.`;return{fate:"objects",by:r,what:i,outcome:p}}),...o.flatMap(({loopType:r,remainingFindings:i})=>i.
map(s=>({fate:"left open",what:s,outcome:`The loop ${c(r)} ended first.`}))),...t.map(r=>({fate:"noted",what:r}))].sort((r,i)=>j.indexOf(r.fate)-j.indexOf(i.fate)),je=e=>j.flatMap(t=>{let n=e.filter(o=>o.
fate===t).length;return n===0?[]:t==="objects"?`${n} objecting`:`${n} ${t}`}).join(", ")||"none reported";function xe({mode:e,helpers:t,implementers:n}){let o=t.length>0?`, with ${d(t.length,"helper")}`:
"";return`${e}${o}${n.length>0?`; implemented by ${f(n.map(r=>m(r,80)))}`:""}`}function Oe({loopType:e,iterationsRun:t,maxIterations:n,exitReason:o}){let r=n?`${n} allowed`:"no cap",i=t===void 0?`iter\
ations not stated, ${r}`:`${d(t,"iteration")}${n?" of":","} ${r}`;return`${c(e)}: ${i}${o?` (${o})`:""}`}var L=({sha:e,at:t})=>`${S(y(t))} on ${c($(e))}`;function H(e,t){if(!t)return`${e} has no stamp`;
let n=t.first?`was first stamped ${L(t.first)}, was renewed`:"was stamped";return`${e} ${n} ${L(t)}, and is ${t.fresh?"current":"stale"}`}var Re=({stamps:e,helpers:t})=>[...e.map(n=>H("The record",n)),
...t.flatMap(({role:n,stamp:o})=>o?H(`The row of ${c(n)}`,o):[])];export{w as a,D as b,N as c,g as d,E as e,be as f,we as g,je as h,xe as i,Oe as j,Re as k,v as l,C as m,Z as n,Y as o,J as p,Q as q,P as r,ie as s,se as t,K as u,ae as v,me as w,fe as x,ue as y,ge as z,
$e as A};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as i,f as u,g as h,h as y,i as w,j as x,k as j,v,y as P}from"./chunk-7VZZ72RE.js";import{b,g as m}from"./chunk-OYNEQ4PP.js";var S=({path:o,exists:t})=>`${o}${t?"":" (not at the head)"}`,k=(...o)=>o.filter(Boolean).join(", ");function T(o){let{role:t,agent:r,permissions:a,boundaries:d,selfReview:e,verdict:n,summary:p,artifact:s}=o;
return[`helper ${t}: ${k(r,a,...d,e&&"self-review",n&&`verdict ${n}`)}`,...[p,s&&S(s)].flatMap(c=>c?`  - ${c}`:[])]}function L(o,t){if(!o)return[];let r=h(o),a=r.flatMap(({fate:e,by:n,what:p,outcome:s})=>[
`  ${t(e==="unresolved"||e==="objects"?"red":"bold",e.padEnd(10))}  ${i(`${p}${n?` (${n})`:""}`)}`,...s?[`${" ".repeat(14)}${t("dim",i(s))}`]:[]]),d=[...o.reason?[`why: ${o.reason}`]:[],...o.syntheses.
map(e=>`synthesis: ${typeof e=="string"?e:S(e)}`),...o.helpers.flatMap(T),...o.turns.map(e=>`role ${e.role}: ${k(e.agent,e.contextBoundary,e.independence,e.status)}`),...o.disclosures.map(e=>`self-rev\
iew: ${e}`),...o.loops.map(e=>`loop ${x(e)}`)];return[[t("bold",`Dissent: ${y(r)}`),...a],[t("bold",i(`Collaboration: ${w(o)}`)),...d.map(e=>`  ${i(e)}`),...[...j(o).map(e=>`${e}.`),u].map(e=>t("dim",
`  ${i(e)}`))]]}var E=(o,t)=>t,$={"not-done":"red",failed:"red",stale:"red",missing:"red",error:"red",blocked:"yellow",waiting:"yellow",warning:"yellow",waived:"yellow",done:"green",met:"green",deferred:"dim",notice:"\
dim","not-applicable":"dim"};function R(o,t){let{severity:r,rule:a,fix:d,waived:e}=o;return[`${t($[r],r)} ${a}: ${i(b(o))}`,`  ${i(e?`waived by ${e.by}: ${e.reason}`:`fix: ${d}`)}`]}function C(o,t){let r=n=>Math.
max(0,...o.map(p=>n(p).length)),[a,d]=[r(({state:n})=>n),r(({id:n})=>n)],e=" ".repeat(a+d+6);return o.flatMap(({id:n,says:p,state:s,trust:c,required:f,why:l,next:g})=>[`  ${t($[s],s.padEnd(a))}  ${t("\
bold",n.padEnd(d))}  ${i(p)} ${t("dim",`(${c}${f?"":", advisory"})`)}`,e+t("dim",i(l)),...g?[`${e}next: ${i(g)}`]:[]])}function H(o,t=E){let{claims:r,findings:a,decision:d,head:e,base:n,pull:p}=o,s=r.
filter(({state:l})=>l==="not-applicable"),c=p?`Pull request ${p.number} at ${m(e)}`:`The working tree on ${m(e)}`;return[[t("bold",t($[o.verdict],P(o))),t("dim",i(`${c}, against ${n}`))],C(r.filter(l=>!s.
includes(l)),t),s.length>0?[t("dim",`  not applicable: ${s.map(({id:l})=>l).join(", ")}`)]:[],a.flatMap(l=>R(l,t)),...L(o.collaboration,t),v(o),[`${t("bold",d.action)}: ${i(d.reason)}`]].filter(l=>l.length>
0).map(l=>l.join(`
`)).join(`

`)}export{E as a,$ as b,R as c,C as d,H as e};

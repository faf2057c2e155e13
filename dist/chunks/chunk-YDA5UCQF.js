import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as t,f as y,g as x,h as w,i as h,j as v,k as j,n as P,q as S}from"./chunk-6ZOTA6TI.js";import{b as u,g as m}from"./chunk-OYNEQ4PP.js";var T=({path:e,exists:r})=>`${e}${r?"":" (not at the head)"}`,E=(...e)=>e.filter(Boolean).join(", ");function R(e){let{role:r,agent:i,permissions:a,boundaries:d,selfReview:o,verdict:n,summary:p,artifact:l}=e;
return[`helper ${r}: ${E(i,a,...d,o&&"self-review",n&&`verdict ${n}`)}`,...[p,l&&T(l)].flatMap(c=>c?`  - ${c}`:[])]}function O(e,r){if(!e)return[];let i=x(e),a=i.flatMap(({fate:o,by:n,what:p,outcome:l})=>[
`  ${r(o==="unresolved"||o==="objects"?"red":"bold",o.padEnd(10))}  ${t(`${p}${n?` (${n})`:""}`)}`,...l?[`${" ".repeat(14)}${r("dim",t(l))}`]:[]]),d=[...e.reason?[`why: ${e.reason}`]:[],...e.syntheses.
map(o=>`synthesis: ${typeof o=="string"?o:T(o)}`),...e.helpers.flatMap(R),...e.turns.map(o=>`role ${o.role}: ${E(o.agent,o.contextBoundary,o.independence,o.status)}`),...e.disclosures.map(o=>`self-rev\
iew: ${o}`),...e.loops.map(o=>`loop ${v(o)}`)];return[[r("bold",`Dissent: ${w(i)}`),...a],[r("bold",t(`Collaboration: ${h(e)}`)),...d.map(o=>`  ${t(o)}`),...[...j(e).map(o=>`${o}.`),y].map(o=>r("dim",
`  ${t(o)}`))]]}var $=(e,r)=>r,f={"not-done":"red",failed:"red",stale:"red",missing:"red",error:"red",blocked:"yellow",waiting:"yellow",warning:"yellow",waived:"yellow",done:"green",met:"green",deferred:"dim",notice:"\
dim","not-applicable":"dim"};function L(e,r){let{severity:i,rule:a,fix:d,waived:o}=e;return[`${r(f[i],i)} ${a}: ${t(u(e))}`,`  ${t(o?`waived by ${o.by}: ${o.reason}`:`fix: ${d}`)}`]}function C(e,r){let i=n=>Math.
max(0,...e.map(p=>n(p).length)),[a,d]=[i(({state:n})=>n),i(({id:n})=>n)],o=" ".repeat(a+d+6);return e.flatMap(({id:n,says:p,state:l,trust:c,required:b,why:s,next:g})=>[`  ${r(f[l],l.padEnd(a))}  ${r("\
bold",n.padEnd(d))}  ${t(p)} ${r("dim",`(${c}${b?"":", advisory"})`)}`,o+r("dim",t(s)),...g?[`${o}next: ${t(g)}`]:[]])}function U(e,r=$){let{claims:i,findings:a,decision:d,head:o,base:n,pull:p}=e,l=i.
filter(({state:s})=>s==="not-applicable"),c=p?`Pull request ${p.number} at ${m(o)}`:`The working tree on ${m(o)}`;return[[r("bold",r(f[e.verdict],S(e))),r("dim",t(`${c}, against ${n}`))],C(i.filter(s=>!l.
includes(s)),r),l.length>0?[r("dim",`  not applicable: ${l.map(({id:s})=>s).join(", ")}`)]:[],a.flatMap(s=>L(s,r)),...O(e.collaboration,r),P(e),[`${r("bold",d.action)}: ${t(d.reason)}`]].filter(s=>s.length>
0).map(s=>s.join(`
`)).join(`

`)}var k={red:[31,39],yellow:[33,39],green:[32,39],dim:[2,22],bold:[1,22]},N=(e,r)=>`\x1B[${k[e][0]}m${r}\x1B[${k[e][1]}m`,F=e=>e.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"?N:$,M=e=>{process.
stdout.write(`${e}
`)},G=e=>M(JSON.stringify(e,null,2)),B=e=>{process.stderr.write(`${e}
`)};function Q({message:e,fix:r}){B(`${F(process.stderr)("red","error")}: ${t(e)}
  fix: ${t(r)}`)}export{f as a,L as b,U as c,F as d,M as e,G as f,B as g,Q as h};

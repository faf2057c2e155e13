import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as t,h as x,l as y}from"./chunk-PZFEJDIT.js";import{e as b,i as c}from"./chunk-NP6CNXZA.js";var $=(e,r)=>r,f={"not-done":"red",failed:"red",stale:"red",missing:"red",error:"red",blocked:"yellow",waiting:"yellow",warning:"yellow",waived:"yellow",done:"green",met:"green",deferred:"dim",notice:"\
dim","not-applicable":"dim"};function v(e,r){let{severity:d,rule:l,fix:s,waived:n}=e;return[`${r(f[d],d)} ${l}: ${t(b(e))}`,`  ${t(n?`waived by ${n.by}: ${n.reason}`:`fix: ${s}`)}`]}function h(e,r){let d=i=>Math.
max(...e.map(a=>i(a).length)),[l,s]=[d(({state:i})=>i),d(({id:i})=>i)],n=" ".repeat(l+s+6);return e.flatMap(({id:i,says:a,state:m,trust:p,required:u,why:o,next:g})=>[`  ${r(f[m],m.padEnd(l))}  ${r("bo\
ld",i.padEnd(s))}  ${t(a)} ${r("dim",`(${p}${u?"":", advisory"})`)}`,n+r("dim",t(o)),...g?[`${n}next: ${t(g)}`]:[]])}function C(e,r=$){let{claims:d,findings:l,decision:s,head:n,base:i,pull:a}=e,m=d.filter(
({state:o})=>o==="not-applicable"),p=a?`Pull request ${a.number} at ${c(n)}`:`The working tree on ${c(n)}`;return[[r("bold",r(f[e.verdict],y(e))),r("dim",t(`${p}, against ${i}`))],h(d.filter(o=>!m.includes(
o)),r),m.length>0?[r("dim",`  not applicable: ${m.map(({id:o})=>o).join(", ")}`)]:[],l.flatMap(o=>v(o,r)),x(e),[`${r("bold",s.action)}: ${t(s.reason)}`]].filter(o=>o.length>0).map(o=>o.join(`
`)).join(`

`)}var w={red:[31,39],yellow:[33,39],green:[32,39],dim:[2,22],bold:[1,22]},T=(e,r)=>`\x1B[${w[e][0]}m${r}\x1B[${w[e][1]}m`,P=e=>e.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"?T:$,S=e=>{process.
stdout.write(`${e}
`)},V=e=>S(JSON.stringify(e,null,2)),O=e=>{process.stderr.write(`${e}
`)};function _({message:e,fix:r}){O(`${P(process.stderr)("red","error")}: ${t(e)}
  fix: ${t(r)}`)}export{f as a,v as b,C as c,P as d,S as e,V as f,O as g,_ as h};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{d as c}from"./chunk-PW6CLP6S.js";import{a as u}from"./chunk-S42IV6V5.js";import{a as m}from"./chunk-7VZZ72RE.js";function g(s,n,a){let o=[s.map(e=>({text:e,tone:"bold"})),...n].map(e=>e.map(t=>typeof t=="string"?{text:m(t),tone:void 0}:{...t,text:m(t.text)})),i=s.map((e,t)=>Math.max(...o.map(r=>r[t]?.text.length??
0)));return o.map(e=>e.map(({text:t,tone:r},l)=>(r?a(r,t):t)+" ".repeat((i[l]??0)-t.length)).join("  ").trimEnd()).join(`
`)}var d=4,f=10;async function w(s,n,a){let{isTTY:o}=process.stderr,i=new u({concurrency:d}),e=0,t=async r=>{let l=await a(r),p=`${s} ${++e}/${n.length}`;return o?process.stderr.write(`\r${p}`):(e%f===0||
e===n.length)&&c(p),l};try{return await Promise.all(n.map(r=>i.add(()=>t(r))))}finally{i.clear(),o&&process.stderr.write("\r\x1B[K")}}export{g as a,w as b};

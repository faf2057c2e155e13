import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as l}from"./chunk-VUWXFFTZ.js";import{d as m,o as c,u as p,v as a}from"./chunk-OYNEQ4PP.js";import{accessSync as g,constants as h,createReadStream as y,mkdirSync as T,mkdtempSync as O,statSync as k}from"node:fs";import{tmpdir as P}from"node:os";import{join as i}from"node:path";import{text as S}from"node:stream/consumers";var v=2*1024*1024,s=t=>i(t.gitDir,"doneness","logs");function w(t){try{return T(s(t),{recursive:!0}),g(s(t),h.W_OK),s(t)}catch{return O(i(P(),"doneness-log-"))}}var G=(t,e)=>i(w(t),`${e}-${a(Date.now()).
replace(/\W/g,"")}-${process.pid}.log`);async function H(t){let e=k(t,{throwIfNoEntry:!1})?.size;return e===void 0?"":S(y(t,{start:Math.max(0,e-v)}))}import{setTimeout as L}from"node:timers/promises";var b=10*c;async function x(t,e){if(!process.env.GITHUB_TOKEN&&!process.env.GH_TOKEN&&!l("gh"))return"Set GITHUB_TOKEN, or log in with `gh`, to see the pull request.";let{livePullOf:o}=await import("./live-pull-CBKU2HEN.js");
return Promise.race([o(t,e).then(n=>n??"This branch has no open pull request.",m),L(b,"GitHub did not answer in time.",{ref:!1})])}var E=({kind:t,data:e})=>JSON.stringify({kind:t,version:1,...e}),f=({
data:t})=>"stamp"in t&&t.stamp?p(t.stamp.at):0;async function D(t,e){let o=await x(t,e);if(typeof o=="string")return{local:t,offline:o};let u=o.records.filter(r=>r.place().file===void 0).sort((r,d)=>f(
r)-f(d)).map(r=>`\`\`\`doneness
${E(r)}
\`\`\`
`).join("")+(t.task.description??"");return{local:{...t,task:{...t.task,description:u}},pull:o}}export{s as a,G as b,H as c,E as d,D as e};

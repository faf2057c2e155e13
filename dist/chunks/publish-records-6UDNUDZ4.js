import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as T,c as O}from"./chunk-5BLO6IUP.js";import{a as x,b as B,c as L,d as E}from"./chunk-IUWG6J5Y.js";import{d as k,u as j}from"./chunk-I2XPY6DM.js";import"./chunk-S42IV6V5.js";
import"./chunk-QB6IJKK3.js";import"./chunk-XQA4ULDO.js";import{b as $}from"./chunk-5BI74L4J.js";import{c as M}from"./chunk-CZ4VU4X2.js";import"./chunk-32ND33XI.js";import"./chunk-G7GFXSNC.js";
import{a as C}from"./chunk-TNUWVFPA.js";import"./chunk-FHWNJL3Z.js";import"./chunk-2QDR3SUP.js";import"./chunk-2CMO7LIQ.js";import{Da as v,Ha as R,Jb as P,c as y,wa as g}from"./chunk-QKJKLKNY.js";
import{b as w,c,f,l as b,u}from"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";var A="<!-- doneness:records 1 -->",G=o=>o.startsWith(A),h=({kind:o,data:r})=>JSON.stringify({kind:o,version:1,...r}).replaceAll("<","\\u003c");function J(o){let r=`<details><summary>${f(o.length,"rec\
ord")} for doneness</summary>`;return[A,r,"","```doneness",...o,"```","","</details>"].join(`
`)}function N(o,r=""){let i=o.filter(({kind:e})=>e!=="evidence").map(h),s=g([...v(r,{}).records,...o],"evidence"),n=[...new Map(s.map(e=>[h(e),e])).values()],m=[...y(n.sort((e,t)=>u(e.data.stamp.at)-u(
t.data.stamp.at)),({data:e})=>e.claim).values()];for(let e=Math.max(1,...m.map(t=>t.length));e>0;e=Math.floor(e/2)){let t=[...i,...m.flatMap(d=>d.slice(-e).map(h))],a=J(t);if(Buffer.byteLength(a)<=j)return{
body:a,count:t.length}}throw new c("The records do not fit in one comment, even with only each claim's newest run.","Commit them instead: `git add -f .doneness`.")}async function K({checkout:o,task:r}){let{records:i,problems:s}=await M(o,m=>C(m,e=>{let{contract:t,findings:a}=P({task:r,ask:e});return t?R({task:r,ask:e,contract:t}):{records:[],problems:a}})),n=s.find(
m=>!("minor"in m&&m.minor));if(n)throw new c(w(n),n.fix);return i}async function S(o,r,{pr:i,issue:s}){if(i!==void 0&&s!==void 0)throw new c("--pr and --issue name two places.","Give one of them.");if(s!==
void 0)return B(s,"--issue");let n=i===void 0?await E(o,r.checkout):await L(o,i);if(n)return n.number;throw new c("This branch has no open pull request.","Push it and open one, or name it with `--pr`.")}
async function so(o){let r=await $(o),i=(await K(r)).filter(({kind:l})=>o.issue===void 0||l==="evidence");if(i.length===0)throw new c("This task has no records to publish.","Record a run first, with `\
doneness run`.");let s=await x(o),n=await S(s,r,o),[m,e]=await Promise.all([s.source.viewer({}),s.source.comments({issue:n})]),t=e.find(({author:l,body:q})=>G(q)&&(m===null?l.bot:b(l.login,m))),{body:a,
count:d}=N(i,t?.body),p=t?.body!==a;p&&await k(s.api,[{kind:"comment",issue:n,body:a,update:t?.id}]),o.format==="json"?O({version:1,number:n,records:d,changed:p}):T(`${p?"Published":"Already published\
:"} ${f(d,"record")} on #${n}.`)}export{so as publishRecords};

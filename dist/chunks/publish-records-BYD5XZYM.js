import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as L}from"./chunk-YCWJV76Y.js";import{k}from"./chunk-JKVALQVJ.js";import"./chunk-A6NVDALT.js";import{b as P,c as T}from"./chunk-PW6CLP6S.js";import{a as O,b as C,c as M,
d as j}from"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";import{b as x,d as B}from"./chunk-AM6L7WB5.js";import"./chunk-TYYRUNV3.js";
import"./chunk-VYWJXDA6.js";import"./chunk-2L2F7ZC3.js";import"./chunk-XKM3TOK7.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import"./chunk-DRYOUSAY.js";
import"./chunk-7VZZ72RE.js";import{ca as g,ja as R,ka as v}from"./chunk-OXOCJBXS.js";import{c as y}from"./chunk-BPLHFFTG.js";import{b as w,c as a,f,l as b,u as p}from"./chunk-OYNEQ4PP.js";
import"./chunk-5ZLWICUL.js";var E="<!-- doneness:records 1 -->",$=e=>e.startsWith(E),h=({kind:e,data:n})=>JSON.stringify({kind:e,version:1,...n}).replaceAll("<","\\u003c");function N(e){let n=`<details><summary>${f(e.length,"rec\
ord")} for doneness</summary>`;return[E,n,"","```doneness",...e,"```","","</details>"].join(`
`)}function A(e,n=""){let s=e.filter(({kind:o})=>o!=="evidence").map(h),r=g([...R(n,{}).records,...e],"evidence"),t=[...new Map(r.map(o=>[h(o),o])).values()],m=[...y(t.sort((o,i)=>p(o.data.stamp.at)-p(
i.data.stamp.at)),({data:o})=>o.claim).values()];for(let o=Math.max(1,...m.map(i=>i.length));o>0;o=Math.floor(o/2)){let i=[...s,...m.flatMap(d=>d.slice(-o).map(h))],c=N(i);if(Buffer.byteLength(c)<=L)return{
body:c,count:i.length}}throw new a("The records do not fit in one comment, even with only each claim's newest run.","Commit them instead: `git add -f .doneness`.")}async function S(e){let{records:n,problems:s}=await B(e,v),r=s.find(({minor:t})=>!t);if(r)throw new a(w(r),r.fix);return n}async function J(e,n,{pr:s,issue:r}){if(s!==void 0&&r!==void 0)throw new a("-\
-pr and --issue name two places.","Give one of them.");if(r!==void 0)return C(r,"--issue");let t=s===void 0?await j(e,n.checkout):await M(e,s);if(t)return t.number;throw new a("This branch has no open\
 pull request.","Push it and open one, or name it with `--pr`.")}async function ee(e){let n=await x(e),s=(await S(n)).filter(({kind:l})=>e.issue===void 0||l==="evidence");if(s.length===0)throw new a("\
This task has no records to publish.","Record a run first, with `doneness run`.");let r=await O(e),t=await J(r,n,e),[m,o]=await Promise.all([r.source.viewer({}),r.source.comments({issue:t})]),i=o.find(
({author:l,body:G})=>$(G)&&(m===null?l.bot:b(l.login,m))),{body:c,count:d}=A(s,i?.body),u=i?.body!==c;u&&await k(r.api,[{kind:"comment",issue:t,body:c,update:i?.id}]),e.format==="json"?T({version:1,number:t,
records:d,changed:u}):P(`${u?"Published":"Already published:"} ${f(d,"record")} on #${t}.`)}export{ee as publishRecords};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as v,d as g}from"./chunk-IUWG6J5Y.js";import"./chunk-I2XPY6DM.js";import"./chunk-S42IV6V5.js";import"./chunk-QB6IJKK3.js";import{o as u}from"./chunk-XQA4ULDO.js";
import{c as w}from"./chunk-G7GFXSNC.js";import{a as f}from"./chunk-TNUWVFPA.js";import{o as p,p as l}from"./chunk-FHWNJL3Z.js";import"./chunk-2CMO7LIQ.js";import{Ja as d}from"./chunk-QKJKLKNY.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";async function b({root:o,head:i},t){if(i===t)return"same";let e=async(...a)=>(await w(a,{cwd:o})).ok;return await e("merge-base","--is-ancestor",t,i)?"ahead":!await e("cat-file","-e",t)||await e("merg\
e-base","--is-ancestor",i,t)?"behind":"diverged"}async function C({checkout:o,task:i},t){let e=await v(t),{branch:s,head:a}=o,y=async()=>s===void 0?void 0:(await e.source.pullsFrom({branch:s})).find(r=>r.
state==="merged"&&r.head===a),n=await g(e,o)??await y();if(!n)return;let c={...await u(e,n),role:i.role},{verdict:h,records:L}=await f(e.source,r=>{let O=l({task:c,ask:r}),{contract:m}=p({task:c,ask:r});
return{verdict:O,records:m?d({task:c,ask:r,contract:m}).records:[]}});return{live:{state:n.state,verdict:h,clone:await b(o,n.head)},records:L}}export{C as livePullOf};

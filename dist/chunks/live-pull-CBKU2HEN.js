import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as u}from"./chunk-U7R66ILY.js";import{a as v,d as g}from"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";
import{a as f}from"./chunk-2L2F7ZC3.js";import{n as p,o as l}from"./chunk-XKM3TOK7.js";import{c as w}from"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import{ma as d}from"./chunk-OXOCJBXS.js";
import"./chunk-BPLHFFTG.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";async function b({root:o,head:i},t){if(i===t)return"same";let e=async(...a)=>(await w(a,{cwd:o})).ok;return await e("merge-base","--is-ancestor",t,i)?"ahead":!await e("cat-file","-e",t)||await e("merg\
e-base","--is-ancestor",i,t)?"behind":"diverged"}async function C({checkout:o,task:i},t){let e=await v(t),{branch:s,head:a}=o,y=async()=>s===void 0?void 0:(await e.source.pullsFrom({branch:s})).find(r=>r.
state==="merged"&&r.head===a),n=await g(e,o)??await y();if(!n)return;let c={...await u(e,n),role:i.role},{verdict:h,records:L}=await f(e.source,r=>{let O=l({task:c,ask:r}),{contract:m}=p({task:c,ask:r});
return{verdict:O,records:m?d({task:c,ask:r,contract:m}).records:[]}});return{live:{state:n.state,verdict:h,clone:await b(o,n.head)},records:L}}export{C as livePullOf};

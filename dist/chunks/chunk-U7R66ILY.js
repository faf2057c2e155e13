import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{l as m,n as f}from"./chunk-WCGJ3TK7.js";import{a as c,k as d,m as y,p as b}from"./chunk-XKM3TOK7.js";import{c as s}from"./chunk-OYNEQ4PP.js";var h=e=>`refs/heads/${e}`;async function u({api:e},{merge:t,head:r,baseSnapshot:o}){return!t||t.commit===r?o:await f(e,t.commit,r)??o}async function w(e,t){let{api:r,can:o}=e,n=async i=>t.merge?u(e,t):
o.cached?m(r,i):h(i),[a,g]=await Promise.all([n(t.baseBranch),n(t.ruledBy)]);return{now:t.merge?.at??r.now(),horizon:t.draft?"milestone":"merge",head:t.head,content:t.head,base:a,contractAt:g,baseName:t.
ruledBy,branch:t.fork?void 0:t.headBranch,description:t.body,pull:t,ownJob:o.ownJob,readOnly:o.report==="job"}}function k({api:e},t,r,o){if(!(r instanceof s))throw r;let n=o?.ruledBy??"its base",a={now:e.
now(),horizon:"merge",head:t,content:t,base:"",contractAt:"",baseName:n,pull:o};return y(a,{claims:[],findings:[d({why:r.message,fix:r.fix})],contract:"unavailable"})}async function G(e,t,r={}){let o;
try{o={...await w(e,t),...r}}catch(n){return k(e,t.head,n,t)}return c((n,a)=>b(o,n,a),e.source)}export{h as a,w as b,k as c,G as d};

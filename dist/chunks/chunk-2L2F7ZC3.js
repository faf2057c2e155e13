import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as s}from"./chunk-XKM3TOK7.js";import{m as t,n as o}from"./chunk-OXOCJBXS.js";import{c as e}from"./chunk-OYNEQ4PP.js";function k(i,u){return s((n,m)=>{let r=new t(n,m);return r.step(()=>o(()=>u(r),({why:a,fix:l})=>{throw new e(a,l)}))},i)}export{k as a};

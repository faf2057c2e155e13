import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as t}from"./chunk-O75E7DBM.js";import{N as o,O as s}from"./chunk-WNMXWXES.js";import{i as e}from"./chunk-33OFWDNB.js";function k(i,u){return t((n,m)=>{let r=new o(n,m);return r.step(()=>s(()=>u(r),({why:a,fix:l})=>{throw new e(a,l)}))},i)}export{k as a};

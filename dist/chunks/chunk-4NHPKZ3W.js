import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as t}from"./chunk-AW4SCJP5.js";import{N as o,O as s}from"./chunk-FG34D4EL.js";import{c as e}from"./chunk-T2MJULNJ.js";function k(i,u){return t((n,m)=>{let r=new o(n,m);return r.step(()=>s(()=>u(r),({why:a,fix:l})=>{throw new e(a,l)}))},i)}export{k as a};

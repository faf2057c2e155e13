import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as s}from"./chunk-Y6BFEGIS.js";import{s as t,t as o}from"./chunk-VHABUAOJ.js";import{c as e}from"./chunk-T2MJULNJ.js";function k(i,u){return s((n,m)=>{let r=new t(n,m);return r.step(()=>o(()=>u(r),({why:a,fix:l})=>{throw new e(a,l)}))},i)}export{k as a};

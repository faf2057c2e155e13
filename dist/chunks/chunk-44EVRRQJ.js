import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as s}from"./chunk-MBVXBWC3.js";import{s as t,t as o}from"./chunk-OI7D4NNW.js";import{c as e}from"./chunk-OYNEQ4PP.js";function k(i,u){return s((n,m)=>{let r=new t(n,m);return r.step(()=>o(()=>u(r),({why:a,fix:l})=>{throw new e(a,l)}))},i)}export{k as a};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as t}from"./chunk-KCO3JXXZ.js";import{f as e,ia as o,ja as s}from"./chunk-HG63DD66.js";function k(i,u){return t((n,m)=>{let r=new o(n,m);return r.step(()=>s(()=>u(r),({why:a,fix:l})=>{throw new e(a,l)}))},i)}export{k as a};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-KX2S2H2Z.js";import"./chunk-ZDSKNJHD.js";import"./chunk-NP6CNXZA.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-EJIUYMFV.js";import"./chunk-KCO3JXXZ.js";import"./chunk-HG63DD66.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

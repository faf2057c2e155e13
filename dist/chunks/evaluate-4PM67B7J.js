import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-KOEYBPRP.js";import"./chunk-KSDW45AA.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

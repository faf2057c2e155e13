import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{i as a,j as b,k as c,l as d}from"./chunk-F6QB4DEO.js";import"./chunk-4UTVMV57.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

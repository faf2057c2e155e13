import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-JGAG72EG.js";import"./chunk-R7XYZEKV.js";import"./chunk-FEOIGXMI.js";import"./chunk-BVLAAJN7.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

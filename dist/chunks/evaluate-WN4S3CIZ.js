import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-PA2OI3L7.js";import"./chunk-E657YRZW.js";import"./chunk-GRWZXW7H.js";import"./chunk-33OFWDNB.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{h as a,i as b,j as c,k as d}from"./chunk-XYZ3AEBK.js";import"./chunk-4TY4YYHG.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-VA3NKGZD.js";import"./chunk-WY2IQ5V3.js";import"./chunk-2PTQEEUV.js";import"./chunk-33OFWDNB.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

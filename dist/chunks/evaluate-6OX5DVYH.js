import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{n as a,o as b,p as c,q as d}from"./chunk-UNPHGVSK.js";import"./chunk-Y6BFEGIS.js";import"./chunk-VHABUAOJ.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

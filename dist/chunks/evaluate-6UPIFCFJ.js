import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{n as a,o as b,p as c,q as d}from"./chunk-U3VH4YWY.js";import"./chunk-MBVXBWC3.js";import"./chunk-OI7D4NNW.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

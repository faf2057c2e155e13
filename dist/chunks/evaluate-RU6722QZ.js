import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{n as a,o as b,p as c,q as d}from"./chunk-USKXTD5V.js";import"./chunk-BKHLKQIF.js";import"./chunk-ZH5GCM3H.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

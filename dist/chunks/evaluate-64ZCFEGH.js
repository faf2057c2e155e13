import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{n as a,o as b,p as c,q as d}from"./chunk-XQA4ULDO.js";import"./chunk-FHWNJL3Z.js";import"./chunk-QKJKLKNY.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-CA6PHQMD.js";import"./chunk-WCGJ3TK7.js";import"./chunk-U7KEY4HP.js";import"./chunk-XQUXKSLE.js";import"./chunk-KZ5TQCW5.js";import"./chunk-BPLHFFTG.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

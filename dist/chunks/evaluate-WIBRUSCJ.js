import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-SNC6XLYD.js";import"./chunk-WCGJ3TK7.js";import"./chunk-K55W5A4O.js";import"./chunk-XQUXKSLE.js";import"./chunk-6EKFKQYP.js";import"./chunk-BPLHFFTG.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

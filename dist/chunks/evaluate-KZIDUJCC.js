import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-U7R66ILY.js";import"./chunk-WCGJ3TK7.js";import"./chunk-XKM3TOK7.js";import"./chunk-XQUXKSLE.js";import"./chunk-OXOCJBXS.js";import"./chunk-BPLHFFTG.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};

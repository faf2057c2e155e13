import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";
import"./chunk-BPLHFFTG.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./chunk-ARD3XL7V.js";import"./chunk-H27GZTKV.js";import"./chunk-YCWJV76Y.js";import"./chunk-ED4LYBRZ.js";import"./chunk-JKVALQVJ.js";import"./chunk-A6NVDALT.js";
import"./chunk-U7R66ILY.js";import"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";import"./chunk-2L2F7ZC3.js";
import"./chunk-XKM3TOK7.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import"./chunk-7VZZ72RE.js";import"./chunk-OXOCJBXS.js";import"./chunk-BPLHFFTG.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{b as claimsOfIssue,a as followedBy};

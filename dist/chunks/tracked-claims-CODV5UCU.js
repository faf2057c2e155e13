import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./chunk-W2Q6K273.js";import"./chunk-TD63PBJD.js";import"./chunk-BECLT7CK.js";import"./chunk-T4WAOAXN.js";import"./chunk-WB457LKR.js";import"./chunk-TSZOFCLU.js";
import"./chunk-CA6PHQMD.js";import"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";import"./chunk-E6TPAOGV.js";
import"./chunk-U7KEY4HP.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import"./chunk-GZUSXGJQ.js";import"./chunk-KZ5TQCW5.js";import"./chunk-BPLHFFTG.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{b as claimsOfIssue,a as followedBy};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./chunk-64BPTA4U.js";import"./chunk-SI4VQPMI.js";import"./chunk-NHMDZUPW.js";import"./chunk-3NUO3Y3R.js";import"./chunk-GKZX4A3V.js";import"./chunk-DLRWZX3F.js";
import"./chunk-SNC6XLYD.js";import"./chunk-5TIS6T7Z.js";import"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import"./chunk-WCGJ3TK7.js";import"./chunk-7SGKW3FV.js";
import"./chunk-K55W5A4O.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import"./chunk-CWXBJA3X.js";import"./chunk-6EKFKQYP.js";import"./chunk-BPLHFFTG.js";
import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{b as claimsOfIssue,a as followedBy};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./chunk-SVQKYG5F.js";import"./chunk-5SJVB7XO.js";import"./chunk-F6VZKXZF.js";import"./chunk-S42IV6V5.js";import"./chunk-OCISNPDI.js";import"./chunk-USKXTD5V.js";
import"./chunk-G7GFXSNC.js";import"./chunk-XWONFASY.js";import"./chunk-BKHLKQIF.js";import"./chunk-E2A2HDZA.js";import"./chunk-ZH5GCM3H.js";import"./chunk-OYNEQ4PP.js";
import"./chunk-5ZLWICUL.js";export{b as claimsOfIssue,a as followedBy};

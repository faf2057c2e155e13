import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-VW3K2TFS.js";import"./chunk-NLALDHC6.js";import"./chunk-S42IV6V5.js";import"./chunk-DJVHBBAM.js";import"./chunk-GUWNJUJT.js";import"./chunk-DG2WBFO2.js";
import"./chunk-O67R76MD.js";import"./chunk-G7GFXSNC.js";import"./chunk-DIDNEXO3.js";import"./chunk-C53D4RHN.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};

import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-QQ3QUSGG.js";import"./chunk-VBZOHFHZ.js";import"./chunk-S42IV6V5.js";import"./chunk-ENR2XA4W.js";import"./chunk-V4EKZPLN.js";import"./chunk-UNPHGVSK.js";
import"./chunk-Y6BFEGIS.js";import"./chunk-6G4RFP5J.js";import"./chunk-KM5JUBCR.js";import"./chunk-VHABUAOJ.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};

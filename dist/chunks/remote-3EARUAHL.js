import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-PBSANHWY.js";import"./chunk-IODTWR5O.js";import"./chunk-S42IV6V5.js";import"./chunk-TTP7PCP3.js";import"./chunk-6S7GTVM3.js";import"./chunk-SJ36GYC5.js";
import"./chunk-U3QJSUPB.js";import"./chunk-6G4RFP5J.js";import"./chunk-4565MJKP.js";import"./chunk-VW23XTHY.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};

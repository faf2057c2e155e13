import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-D5BXQ5EA.js";import"./chunk-GOQBF45V.js";import"./chunk-S42IV6V5.js";import"./chunk-H5IR6SMV.js";import"./chunk-W53MZHLS.js";import"./chunk-Z5ATNTQT.js";
import"./chunk-R6HHCLCD.js";import"./chunk-6G4RFP5J.js";import"./chunk-JSTF45VJ.js";import"./chunk-GIGV53T6.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};

// What we use of fast-xml-parser. The build bundles it into this module, without the parts that xml.ts never reaches.
export { XMLParser, XMLValidator } from 'fast-xml-parser';

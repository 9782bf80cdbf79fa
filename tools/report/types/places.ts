export interface Place {
  file: string;
  line: number;
}

export interface Problem extends Place {
  code: string;
  message: string;
  suggestion: string;
}
